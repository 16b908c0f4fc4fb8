import {
  DepthTexture,
  DoubleSide,
  LessEqualCompare,
  LinearFilter,
  Mesh,
  OrthographicCamera,
  RedFormat,
  Scene,
  ShaderMaterial,
  WebGLRenderTarget,
  type Box3,
  type WebGLRenderer,
} from "three";
import { shadowPointGlsl, sunSlant, type Atmosphere } from "../atmosphere";

const sizeTexels = 2048;

/** The terrain's depth as the sun sees it. It is drawn when the terrain changes, not each frame. */
export class ShadowMap {
  private readonly target: WebGLRenderTarget;
  private readonly material: ShaderMaterial;

  constructor(private readonly atmosphere: Atmosphere) {
    const depthTexture = new DepthTexture(sizeTexels, sizeTexels);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.magFilter = depthTexture.minFilter = LinearFilter;
    this.target = new WebGLRenderTarget(sizeTexels, sizeTexels, {
      depthTexture,
      format: RedFormat,
    });
    atmosphere.shadowMap.value = depthTexture;
    this.material = new ShaderMaterial({
      uniforms: atmosphere,
      vertexShader: `${shadowPointGlsl}
        void main() {
          vec3 point = (modelMatrix * vec4(position, 1.0)).xyz;
          gl_Position = vec4(shadowPointOf(point) * 2.0 - 1.0, 1.0);
        }`,
      fragmentShader: "void main() { gl_FragColor = vec4(1.0); }",
      side: DoubleSide,
      colorWrite: false,
    });
  }

  /** Shadows fall inside `box` only. */
  bake(gl: WebGLRenderer, casters: readonly Mesh[], { min, max }: Box3): void {
    const height = max.y - min.y;
    const width = max.x - min.x + height * Math.abs(sunSlant.x);
    const depth = max.z - min.z + height * Math.abs(sunSlant.y);
    const slid = (slant: number) => Math.max(min.y * slant, max.y * slant);
    const { shadowCorner, shadowScale, shadowTexel } = this.atmosphere;
    shadowCorner.value.set(min.x - slid(sunSlant.x), min.z - slid(sunSlant.y), max.y);
    shadowScale.value.set(1 / width, 1 / depth, -1 / height);
    shadowTexel.value = Math.max(width, depth) / sizeTexels;

    const scene = new Scene();
    for (const caster of casters) {
      const mesh = new Mesh(caster.geometry, this.material);
      mesh.position.copy(caster.position);
      mesh.scale.copy(caster.scale);
      mesh.frustumCulled = false;
      scene.add(mesh);
    }
    gl.setRenderTarget(this.target);
    gl.render(scene, new OrthographicCamera());
    gl.setRenderTarget(null);
  }

  dispose(): void {
    this.target.dispose();
  }
}
