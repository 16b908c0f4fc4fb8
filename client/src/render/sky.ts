import { Mesh, PlaneGeometry, ShaderMaterial } from "three";
import { drawOrder, hazeGlsl, type Atmosphere } from "./atmosphere";

const vertexShader = /* glsl */ `
  varying vec3 way;
  void main() {
    vec2 zoom = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
    way = vec3((position.xy + projectionMatrix[2].xy) / zoom, -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

// Under the horizon it is the colour of grass, for chunks that have not arrived.
const fragmentShader = /* glsl */ `
  ${hazeGlsl}
  varying vec3 way;
  vec3 nightSky(vec3 toward) {
    vec3 cell = floor(toward * 260.0);
    float star = step(0.994, fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 4375.85));
    vec3 color = mix(hazeColor(), vec3(0.02, 0.03, 0.12), smoothstep(0.0, 0.25, abs(toward.y)));
    return mix(color, vec3(0.9, 0.93, 1.0), star * smoothstep(0.0, 0.08, toward.y));
  }
  void main() {
    float up = normalize(way).y;
    vec3 color = mix(hazeColor(), vec3(0.47, 0.74, 0.93), smoothstep(-0.02, 0.18, up));
    vec2 cell = floor(way.xz / max(way.y, 0.01) * 3.0);
    float cloud = sin(cell.x * 0.71 + sin(cell.y * 0.53) * 2.0) * sin(cell.y * 0.83 + cell.x * 0.2);
    color = mix(color, vec3(1.0, 0.98, 0.93), step(0.5, cloud) * smoothstep(0.04, 0.2, up) * 0.8);
    color = mix(color, vec3(0.3, 0.42, 0.22), smoothstep(0.12, 0.3, -up));
    if (night > 0.5) color = nightSky(normalize(way));
    gl_FragColor = vec4(color, 1.0);
  }`;

/** Fills whatever nothing else has covered. */
export function createSky(uniforms: Atmosphere): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader });
  material.depthWrite = false;
  const sky = new Mesh(new PlaneGeometry(2, 2), material);
  sky.frustumCulled = false;
  sky.renderOrder = drawOrder.sky;
  return sky;
}
