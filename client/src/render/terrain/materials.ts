import {
  DataArrayTexture,
  DoubleSide,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  ShaderMaterial,
} from "three";
import {
  hazeGlsl,
  shadowPointGlsl,
  sunDirection,
  sunlightGlsl,
  type Atmosphere,
} from "../atmosphere";
import { nightfallGlsl } from "../nightfall";
import type { Surface } from "./mesher";
import { layerCount, layerOf, paintLayers, tileTexels } from "./patterns";

// Some varyings are the same at all of a quad's corners, and still none is `flat`: for one of those,
// Apple's WebGL rewrites the index buffer on every draw.
const vertexShader = /* glsl */ `
  ${shadowPointGlsl}
  uniform float shadowTexel, seconds;
  attribute vec3 tile, accent;
  attribute vec4 tint;
  varying vec3 shadowPoint, point;
  varying vec2 tilePoint;
  varying float openness;
  varying vec4 tintAndLayer, accentAndSun;
  varying float skyLight;
  void main() {
    point = (modelMatrix * vec4(position, 1.0)).xyz;
    shadowPoint = shadowPointOf(point + normal * shadowTexel * 1.5);
    #ifdef PLANTS
      point.x += tile.y * 0.35 * sin(seconds * 1.7 + position.x * 0.4 + position.z * 0.3);
    #endif
    tilePoint = tile.xy;
    openness = tint.a;
    float facingSun = dot(normal, vec3(${sunDirection.toArray().join()}));
    tintAndLayer = vec4(tint.rgb, tile.z);
    accentAndSun = vec4(accent, clamp(facingSun * 1.25, 0.0, 1.0));
    skyLight = 0.96 + 0.07 * normal.y + 0.05 * abs(normal.z);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${hazeGlsl}
  ${sunlightGlsl}
  ${nightfallGlsl}
  uniform mediump sampler2DArray patterns;
  uniform vec4 peepholes[2];
  uniform vec2 pixelSize;
  uniform float cutHeight, cutDistance;
  varying vec3 shadowPoint, point;
  varying vec2 tilePoint;
  varying float openness;
  varying vec4 tintAndLayer, accentAndSun;
  varying float skyLight;

  float cutBy(vec4 hole, float away) {
    float inside = 4.0 - 4.0 * distance(gl_FragCoord.xy, hole.xy) / hole.z;
    return min(inside, (hole.w - away) * 0.5);
  }

  // A 4 by 4 ordered dither, from 0 to 1.
  float dither() {
    vec2 fine = floor(gl_FragCoord.xy), coarse = floor(fine * 0.5);
    return fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75) * 0.25
         + fract(fine.x * 0.5 + fract(fine.y * 0.5) * 1.5) + 0.03;
  }

  void main() {
    vec4 texel = texture(patterns, vec3(tilePoint, tintAndLayer.a));
    float away = distance(point, cameraPosition);
    float cut = max(cutBy(peepholes[0], away), cutBy(peepholes[1], away));
    cut = max(cut, (cutDistance - away) * 0.5);
    if (point.y > cutHeight && cut > dither()) discard;
    #ifdef PLANTS
      if (texel.a < 0.45) discard;
    #endif

    vec3 color = mix(tintAndLayer.rgb, accentAndSun.rgb, texel.g);
    color = mix(color, vec3(1.0, 0.96, 0.86), texel.b) * texel.r * 2.0;
    // Broad warm and cool patches keep a wide floor from looking tiled.
    vec2 wave = abs(fract(point.xz * 0.027 + point.zx * vec2(0.011, -0.014)) - 0.5);
    color *= 1.0 + (wave.x + wave.y - 0.5) * vec3(0.3, 0.15, -0.02);
    vec3 sunlight = vec3(0.42, 0.31, 0.12) * accentAndSun.a * sunlightAt(shadowPoint);
    color *= (vec3(0.68, 0.69, 0.78) * skyLight + sunlight) * openness;
    if (night > 0.5) color = atNight(color, point);
    if (abs(tintAndLayer.a - ${layerOf("glow", false) + 0.5}) < 1.0) color = tintAndLayer.rgb;
    vec2 fromMiddle = gl_FragCoord.xy * pixelSize - 0.5;
    color *= 1.02 - dot(fromMiddle, fromMiddle) * vec3(0.5, 0.42, 0.25);
    gl_FragColor = vec4(hazed(color, away), texel.a);
  }`;

function createPatternTexture(): DataArrayTexture {
  const texture = new DataArrayTexture(paintLayers(), tileTexels, tileTexels, layerCount);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

export function createTerrainMaterials(atmosphere: Atmosphere): Record<Surface, ShaderMaterial> {
  const uniforms = { ...atmosphere, patterns: { value: createPatternTexture() } };
  const shared = { uniforms, vertexShader, fragmentShader };
  const clear = new ShaderMaterial({ ...shared, transparent: true, depthWrite: false });
  return {
    solid: new ShaderMaterial(shared),
    plants: new ShaderMaterial({ ...shared, defines: { PLANTS: 1 }, side: DoubleSide }),
    water: clear,
    clear,
  };
}
