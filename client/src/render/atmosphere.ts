// The light and air that every material shares. Colours are used as written, with no conversion:
// it is cheaper, and a block's colour in a map file is the one on the screen.
import { Vector2, Vector3, Vector4, type Texture } from "three";

/** Toward the sun. */
export const sunDirection = new Vector3(-0.66, 1, 0.3).normalize();
/** How far a shadow falls on x and on z for each block of height. */
export const sunSlant = new Vector2(sunDirection.x, sunDirection.z).divideScalar(sunDirection.y);

/** What is drawn after what. Silhouettes come before players, so that only cover shows them. */
export const drawOrder = {
  figures: 0,
  terrain: 1,
  surroundings: 2,
  silhouettes: 3,
  players: 4,
  sky: 5,
  water: 6,
  shadows: 7,
  floorMarks: 8,
  glass: 9,
  ghosts: 10,
  overAll: 11,
} as const;

export function createAtmosphere() {
  return {
    seconds: { value: 0 },
    /** The distance at which fog starts, and one over the distance in which it closes. */
    haze: { value: new Vector2(100, 0.01) },
    shadowMap: { value: null as Texture | null },
    /** With `shadowScale`, takes a point that was slid along the sun's rays into the map. */
    shadowCorner: { value: new Vector3() },
    shadowScale: { value: new Vector3() },
    shadowTexel: { value: 0 },
    /** One over the size of the picture in pixels. */
    pixelSize: { value: new Vector2() },
    /** Holes in tall terrain: the centre and radius in pixels, and the distance they reach. */
    peepholes: { value: [new Vector4(), new Vector4()] },
    /** Terrain under this height is never cut away. */
    cutHeight: { value: 0 },
    /** Terrain nearer to the camera than this is. */
    cutDistance: { value: 0 },
    /** 1 at night, and 0 by day. */
    night: { value: 0 },
    nearestLantern: { value: null as Texture | null },
    /** The least x and z of that texture, one over its side, and one over a pool's radius. */
    lanternArea: { value: new Vector4() },
    /** From where to where, measured up from a lantern's foot, it lights. */
    lanternHeights: { value: new Vector2() },
  };
}
export type Atmosphere = ReturnType<typeof createAtmosphere>;

export const hazeGlsl = /* glsl */ `
  uniform vec2 haze;
  uniform float night;
  vec3 hazeColor() { return mix(vec3(0.93, 0.91, 0.78), vec3(0.11, 0.14, 0.3), night); }
  vec3 hazed(vec3 color, float away) {
    return mix(color, hazeColor(), clamp((away - haze.x) * haze.y, 0.0, 1.0));
  }`;

export const shadowPointGlsl = /* glsl */ `
  uniform vec3 shadowCorner, shadowScale;
  vec3 shadowPointOf(vec3 point) {
    vec2 slid = point.xz - point.y * vec2(${sunSlant.x}, ${sunSlant.y});
    return (vec3(slid, point.y) - shadowCorner) * shadowScale;
  }`;

export const sunlightGlsl = /* glsl */ `
  uniform highp sampler2DShadow shadowMap;
  float sunlightAt(vec3 point) {
    vec2 fromMiddle = abs(point.xy - 0.5);
    return max(texture(shadowMap, point), step(0.499, max(fromMiddle.x, fromMiddle.y)));
  }`;
