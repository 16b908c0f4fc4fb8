// Moonlight, and the pools of the lanterns. A texture names the lantern that is nearest to each
// place, so a pixel measures one distance however many there are, and a pool's edge is the rule's.
import { DataTexture, FloatType, RGFormat } from "three";
import { flatDistance } from "../world/geometry";
import type { Night } from "../world/night";
import type { Atmosphere } from "./atmosphere";

const cells = 256;
const farAway = { x: 1e7, y: 0, z: 1e7 };

/** The x and z of the nearest lantern, for each cell of a square that holds all the light. */
export function lanternGrid({ lanterns, lanternRadius }: Night) {
  const all = lanterns.length > 0 ? lanterns : [farAway];
  const [xs, zs] = [all.map(({ x }) => x), all.map(({ z }) => z)];
  const [west, north] = [Math.min(...xs) - lanternRadius, Math.min(...zs) - lanternRadius];
  const side = Math.max(Math.max(...xs) - west, Math.max(...zs) - north) + lanternRadius;
  const nearest = new Float32Array(2 * cells * cells);
  for (let cell = 0; cell < cells * cells; ++cell) {
    const x = west + (((cell % cells) + 0.5) * side) / cells;
    const z = north + ((Math.floor(cell / cells) + 0.5) * side) / cells;
    const middle = { x, y: 0, z };
    let least = Infinity;
    for (const lantern of all) {
      const distance = flatDistance(lantern, middle);
      if (distance >= least) continue;
      least = distance;
      nearest[2 * cell] = lantern.x;
      nearest[2 * cell + 1] = lantern.z;
    }
  }
  return { west, north, side, cells, nearest };
}

/** With no night, it is day again. */
export function setNight(air: Atmosphere, night?: Night): void {
  air.nearestLantern.value?.dispose();
  air.nearestLantern.value = null;
  air.night.value = Number(night !== undefined);
  if (!night) return;
  const { west, north, side, nearest } = lanternGrid(night);
  air.nearestLantern.value = new DataTexture(nearest, cells, cells, RGFormat, FloatType);
  air.nearestLantern.value.needsUpdate = true;
  air.lanternArea.value.set(west, north, 1 / side, 1 / night.lanternRadius);
}

export const nightfallGlsl = /* glsl */ `
  uniform highp sampler2D nearestLantern;
  uniform vec4 lanternArea;
  vec3 atNight(vec3 color, vec3 point) {
    vec2 lantern = textureLod(nearestLantern, (point.xz - lanternArea.xy) * lanternArea.z, 0.0).xy;
    float share = min(distance(point.xz, lantern) * lanternArea.w, 2.0);
    float grey = dot(color, vec3(0.3, 0.55, 0.15));
    vec3 moonlit = mix(color, vec3(grey), 0.35) * vec3(0.4, 0.5, 0.76) + vec3(0.01, 0.02, 0.06);
    vec3 lamplit = mix(color, vec3(grey), 0.55) * vec3(1.22, 0.98, 0.62) + vec3(0.12, 0.08, 0.03);
    lamplit *= 1.2 - 0.42 * share * share;
    return mix(lamplit, moonlit, smoothstep(0.99, 1.01, share));
  }`;
