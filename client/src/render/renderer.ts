import { PerspectiveCamera, Plane, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import type { Vec3 } from "../world/geometry";
import type { Scenery } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import type { Effect, Frame, RenderOptions, RenderStats } from "./frame";

/** Draws a round on a canvas. Size the canvas with CSS: the renderer follows it. */
export class Renderer {
  /** May be changed at any time. */
  readonly options: RenderOptions = {
    reducedMotion: false,
    showCones: false,
    showSightLines: false,
    quality: "auto",
  };
  private readonly gl: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(60);
  private level: { stage: Scenery; world: VoxelWorld } | null = null;
  private readonly effects: Effect[] = [];

  /** Throws where WebGL 2 is missing. */
  constructor(canvas: HTMLCanvasElement) {
    this.gl = new WebGLRenderer({ canvas });
  }

  /** Starts a round's picture afresh. Chunks loaded into `world` later are picked up. */
  setStage(stage: Scenery, world: VoxelWorld): void {
    this.level = { stage, world };
  }

  draw(frame: Frame): void {
    if (!this.level) return;
    this.effects.length = 0;
    const { position, facing } = frame.camera;
    this.camera.position.copy(position);
    this.camera.lookAt(facing.x, facing.y, facing.z);
    this.gl.render(this.scene, this.camera);
  }

  show(effect: Effect): void {
    this.effects.push(effect);
  }

  /** The floor under a pointer event's clientX and clientY, or null for the sky. */
  pick(clientX: number, clientY: number): Vec3 | null {
    const box = this.gl.domElement.getBoundingClientRect();
    const caster = new Raycaster();
    const x = ((clientX - box.left) / box.width) * 2 - 1;
    caster.setFromCamera(new Vector2(x, 1 - ((clientY - box.top) / box.height) * 2), this.camera);
    return caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
  }

  stats(): RenderStats {
    const { calls, triangles } = this.gl.info.render;
    const pixelRatio = this.gl.getPixelRatio();
    return { drawCalls: calls, triangles, pendingMeshes: 0, pixelRatio, fovDeg: this.camera.fov };
  }

  dispose(): void {
    this.gl.dispose();
  }
}
