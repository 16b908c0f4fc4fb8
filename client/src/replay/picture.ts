import type { RenderOptions } from "../render/frame";
import { Renderer } from "../render/renderer";
import { effectOf, frameAt, mixCameras, playerIn } from "../view/frames";
import { SteadyCamera } from "../view/steady_camera";
import type { CameraDirective } from "../world/stage";
import { Orbit } from "./orbit";
import { nameAt, type Recording } from "./recording";

const cameraEaseSeconds = 0.11;
/** Longer than any effect or animation lasts. */
const cutSeconds = 10;

/** Draws any moment of a recording, through a player's camera or from above. */
export class Picture {
  readonly orbit = new Orbit();
  private readonly renderer: Renderer;
  private steady = new SteadyCamera();
  /** Only ever goes forward, even when the replay goes back. */
  private animationSeconds = 0;
  private shownTick = 0;
  private shot: { name: string; camera: CameraDirective } | null = null;

  /** Throws where WebGL 2 is missing. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new Renderer(canvas);
    this.options.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  get options(): RenderOptions {
    return this.renderer.options;
  }

  get complete(): boolean {
    return this.renderer.stats().pendingMeshes === 0;
  }

  load({ game, world }: Recording): void {
    this.renderer.setStage(game, world);
    this.cutTo(1);
  }

  /** Ends what was under way, and shows nothing that happened before `tick`. */
  cutTo(tick: number): void {
    this.animationSeconds += cutSeconds;
    this.shownTick = tick - 1;
    this.shot = null;
    this.steady = new SteadyCamera();
  }

  /** `passedSeconds` is the round's time since the last draw. */
  draw(recording: Recording, position: number, followed: number | null, passedSeconds: number) {
    const { snapshots, world } = recording;
    const tick = Math.floor(position);
    const before = snapshots[tick - 1];
    const moment = { before, after: snapshots.at(tick) ?? before, share: position - tick };
    world.setChanges(before.changedBlocks);
    this.animationSeconds += passedSeconds;
    this.showEffects(recording, tick);

    const player = playerIn(before, followed);
    const frame = frameAt(moment, {
      timeSeconds: this.animationSeconds,
      focusSeat: player?.seat ?? null,
      bounds: world.bounds,
      nameOf: (seat) => nameAt(recording, seat, tick),
    });
    if (player) {
      const goal = this.steady.steadied(frame.camera, before, player.seat);
      frame.camera = this.ease(`${player.seat},${player.teleports}`, goal, passedSeconds);
    } else {
      const aspect = this.canvas.clientWidth / Math.max(this.canvas.clientHeight, 1);
      frame.camera = this.orbit.camera(world.bounds, aspect || 1);
      frame.fovDeg = this.orbit.fovDeg;
      this.shot = null;
    }
    this.renderer.draw(frame);
  }

  private showEffects({ events, snapshots }: Recording, upToTick: number): void {
    for (const { tick, event } of events) {
      if (tick <= this.shownTick || tick > upToTick) continue;
      const effect = effectOf(event, snapshots[tick - 1]);
      if (effect) this.renderer.show(effect);
    }
    this.shownTick = upToTick;
  }

  private ease(name: string, goal: CameraDirective, seconds: number): CameraDirective {
    const from = this.shot?.name === name ? this.shot.camera : goal;
    const camera = mixCameras(from, goal, 1 - Math.exp(-seconds / cameraEaseSeconds));
    this.shot = { name, camera };
    return camera;
  }
}
