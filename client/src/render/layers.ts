// The batches that everything but the terrain is drawn into, and their materials.
import {
  DoubleSide,
  GreaterDepth,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";
import { drawOrder, shadowPointGlsl, sunlightGlsl, type Atmosphere } from "./atmosphere";
import { BoxBatch } from "./figures/box_batch";
import { boxShadowGlsl, boxShapeGlsl } from "./figures/box_shaders";
import { nightfallGlsl } from "./nightfall";
import { QuadBatch } from "./quad_batch";

/** How a mark is filled. It is a vertex's third detail; the first two place the pattern. */
export const fillStyle = { plain: 0, hatched: 1, alarm: 2, alarmHatched: 3 } as const;

const quadShapeGlsl = /* glsl */ `
  attribute vec4 tint;
  attribute vec3 detail;
  bool shape() {
    point = position;
    paint = tint;
    extra = detail;
    return true;
  }`;

/** `nearer` pulls it toward the camera by that share, so that it wins against what it lies on. */
const vertexShaderOf = (shapeGlsl: string, nearer = 0) => /* glsl */ `
  ${shadowPointGlsl}
  varying vec4 paint;
  varying vec3 extra, shadowPoint, point;
  ${shapeGlsl}
  void main() {
    point = extra = vec3(0.0);
    paint = vec4(0.0);
    bool isDrawn = shape();
    shadowPoint = shadowPointOf(point + vec3(0.0, 0.2, 0.0));
    vec4 inView = viewMatrix * vec4(point, 1.0);
    inView.xyz *= ${(1 - nearer).toFixed(4)};
    gl_Position = isDrawn ? projectionMatrix * inView : vec4(2.0, 2.0, 2.0, 1.0);
  }`;

// The details are a place in the grain, and how much of the colour is owed to the sun: less
// than none for what shines by itself.
const figureShader = /* glsl */ `
  ${sunlightGlsl}
  ${nightfallGlsl}
  uniform float night;
  varying vec4 paint;
  varying vec3 extra, shadowPoint, point;
  void main() {
    // An alpha under 1 is a figure that fades, by a pattern of holes.
    if (paint.a < fract(dot(floor(gl_FragCoord.xy), vec2(0.755, 0.57)))) discard;
    vec2 cell = floor(extra.xy);
    float grain = fract(fract(dot(cell, vec2(0.137, 0.291))) * (cell.x + cell.y * 3.0 + 31.7));
    vec3 shade = vec3(1.0, 0.9, 0.6) * max(extra.z, 0.0) * (1.0 - sunlightAt(shadowPoint));
    vec3 color = paint.rgb * (0.975 + 0.05 * grain - shade);
    if (night > 0.5 && extra.z > -0.5) color = mix(color, atNight(color, point), 0.4);
    gl_FragColor = vec4(color, 1.0);
  }`;

// An alpha over 1 marks an outline, which a silhouette goes without.
const silhouetteShader = /* glsl */ `
  varying vec4 paint;
  void main() {
    if (paint.a > 1.5) discard;
    gl_FragColor = vec4(mix(paint.rgb, vec3(0.9, 0.97, 1.0), 0.42), 1.0);
  }`;

const plainShader = /* glsl */ `
  varying vec4 paint;
  void main() { gl_FragColor = paint; }`;

// Stripes across the floor mark low cover, and waves that run outward mark a chase.
const markShader = /* glsl */ `
  uniform float seconds;
  varying vec4 paint;
  varying vec3 extra;
  float stripes(float along) {
    return clamp((abs(fract(along) - 0.5) - 0.25) / (fwidth(along) + 1e-4) + 0.5, 0.0, 1.0);
  }
  void main() {
    float alarm = step(1.5, extra.z);
    float hatched = step(0.5, extra.z - 2.0 * alarm);
    vec3 color = paint.rgb * (1.0 - 0.45 * alarm * stripes(extra.y - seconds * 1.5));
    gl_FragColor = vec4(color, paint.a * mix(1.0, 1.3 * stripes(extra.x), hatched));
  }`;

export function createLayers(uniforms: Atmosphere) {
  const pass = (
    order: number,
    vertexShader: string,
    fragmentShader: string,
    more?: ShaderMaterialParameters,
  ) => ({
    order,
    material: new ShaderMaterial({
      uniforms: { ...uniforms },
      vertexShader,
      fragmentShader,
      ...more,
    }),
  });
  const sheer = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
  const behindCover = { depthFunc: GreaterDepth, depthWrite: false };
  const oncePerPixel = {
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
  };
  const box = vertexShaderOf(boxShapeGlsl);
  const figure = (order: number) => pass(order, box, figureShader);
  const nearerBox = vertexShaderOf(boxShapeGlsl, 0.003);
  const silhouette = () => pass(drawOrder.silhouettes, nearerBox, silhouetteShader, behindCover);
  const flatBox = vertexShaderOf(boxShadowGlsl, 0.001);
  const shadow = () => pass(drawOrder.shadows, flatBox, plainShader, { ...sheer, ...oncePerPixel });
  return {
    figures: new BoxBatch(figure(drawOrder.figures), shadow()),
    players: new BoxBatch(silhouette(), figure(drawOrder.players), shadow()),
    ghosts: new BoxBatch(
      silhouette(),
      pass(drawOrder.ghosts, box, plainShader, { transparent: true }),
    ),
    marks: new QuadBatch(
      pass(drawOrder.floorMarks, vertexShaderOf(quadShapeGlsl, 0.002), markShader, sheer),
    ),
    overAll: new QuadBatch(
      pass(drawOrder.overAll, vertexShaderOf(quadShapeGlsl), plainShader, {
        ...sheer,
        depthTest: false,
      }),
    ),
  };
}
export type Layers = ReturnType<typeof createLayers>;
