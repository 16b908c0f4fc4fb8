// Moonlight, and the pools of the lanterns. A texture names the lantern that is nearest to each
// place, so a pixel measures one distance however many there are, and a pool's edge is the rule's.
import { DataTexture, FloatType, RGBAFormat } from "three";
import { lanternRise, type Night } from "../world/night";
import type { Atmosphere } from "./atmosphere";
import { clamp } from "./numbers";

const cells = 256;
const farAway = { x: 1e7, y: 0, z: 1e7 };

/** Four numbers for each cell of a square that holds all the light: the nearest lantern's x, z and y. */
export function lanternGrid({ lanterns, lanternRadius }: Night) {
  const all = lanterns.length > 0 ? lanterns : [farAway];
  const [xs, zs] = [all.map(({ x }) => x), all.map(({ z }) => z)];
  const [west, north] = [Math.min(...xs) - lanternRadius, Math.min(...zs) - lanternRadius];
  const side = Math.max(Math.max(...xs) - west, Math.max(...zs) - north) + lanternRadius;
  const nearest = new Float32Array(4 * cells * cells).fill(farAway.x);
  // It is made again whenever a light goes out, so each lantern visits only the cells of its pool.
  const cellsRound = (offset: number) =>
    [-1, 1].map((sign) => {
      const cell = Math.floor(((offset + sign * 1.05 * lanternRadius) / side) * cells);
      return clamp(cell, 0, cells - 1);
    });
  for (const lantern of all) {
    const [[left, right], [near, far]] = [lantern.x - west, lantern.z - north].map(cellsRound);
    for (let row = near; row <= far; ++row) {
      for (let column = left; column <= right; ++column) {
        const at = 4 * (row * cells + column);
        const x = west + ((column + 0.5) * side) / cells;
        const z = north + ((row + 0.5) * side) / cells;
        const least = (nearest[at] - x) ** 2 + (nearest[at + 1] - z) ** 2;
        if ((lantern.x - x) ** 2 + (lantern.z - z) ** 2 >= least) continue;
        nearest[at] = lantern.x;
        nearest[at + 1] = lantern.z;
        nearest[at + 2] = lantern.y;
      }
    }
  }
  return { west, north, side, cells, nearest };
}

/** With no night, it is day again. In a map with no storeys, the light reaches up into the trees. */
export function setNight(air: Atmosphere, night?: Night, hasStoreys = false): void {
  air.nearestLantern.value?.dispose();
  air.nearestLantern.value = null;
  air.night.value = Number(night !== undefined);
  if (!night) return;
  const { west, north, side, nearest } = lanternGrid(night);
  air.nearestLantern.value = new DataTexture(nearest, cells, cells, RGBAFormat, FloatType);
  air.nearestLantern.value.needsUpdate = true;
  air.lanternArea.value.set(west, north, 1 / side, 1 / night.lanternRadius);
  air.lanternHeights.value.set(-lanternRise, hasStoreys ? lanternRise : farAway.x);
}

export const nightfallGlsl = /* glsl */ `
  uniform highp sampler2D nearestLantern;
  uniform vec4 lanternArea;
  uniform vec2 lanternHeights;
  vec3 atNight(vec3 color, vec3 point) {
    vec3 lantern = textureLod(nearestLantern, (point.xz - lanternArea.xy) * lanternArea.z, 0.0).xyz;
    float share = min(distance(point.xz, lantern.xy) * lanternArea.w, 2.0);
    float rise = point.y - lantern.z;
    if (rise < lanternHeights.x + 0.01 || rise > lanternHeights.y - 0.01) share = 2.0;
    float grey = dot(color, vec3(0.3, 0.55, 0.15));
    vec3 moonlit = mix(color, vec3(grey), 0.35) * vec3(0.4, 0.5, 0.76) + vec3(0.01, 0.02, 0.06);
    vec3 lamplit = mix(color, vec3(grey), 0.55) * vec3(1.22, 0.98, 0.62) + vec3(0.12, 0.08, 0.03);
    lamplit *= 1.2 - 0.42 * share * share;
    return mix(lamplit, moonlit, smoothstep(0.99, 1.01, share));
  }`;
