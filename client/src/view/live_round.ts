import type { Intent } from "../controls/intent";
import { Steering } from "../controls/steering";
import { GazeDriver } from "../net/gaze_driver";
import { Predictor, type Ground } from "../net/predictor";
import { Playout } from "../net/playout";
import type { StepLink } from "../net/step_sender";
import type { Snapshot } from "../protocol/snapshot";
import type { Frame } from "../render/frame";
import { wayBetween, yawOf } from "../world/geometry";
import type { CameraDirective } from "../world/stage";
import { frameAt, mixCameras, playerIn } from "./frames";
import { isRival, withArrivals } from "./roles";
import { cagedTicks } from "./stakes";
import { SteadyCamera } from "./steady_camera";

const cameraEaseMs = 110;

/** Changes whenever the picture must cut instead of glide. */
function shotOf(snapshot: Snapshot): string {
  const { round, seat, focus } = snapshot;
  return [round, seat, focus, playerIn(snapshot, focus)?.teleports].join();
}

/**
 * One connection's view of a round: its own player predicted, all else interpolated, the camera
 * eased. Times are passed in, so it runs as well on a simulated link.
 */
export class LiveRound {
  /** The round's clock, as of the last frame. */
  seconds = 0;
  /** In place of prediction, for a seat that plays a guard. */
  gaze: GazeDriver | null = null;
  private readonly playout: Playout;
  private readonly steady = new SteadyCamera();
  private predictor: Predictor | null = null;
  private newest: Snapshot | null = null;
  private camera: { directive: CameraDirective; atMs: number } | null = null;

  /** `steering` may come from an earlier round, so that a key held meanwhile keeps its way. */
  constructor(
    private readonly ground: Ground,
    private readonly link: StepLink,
    private readonly steering = new Steering(),
  ) {
    this.playout = new Playout(ground.tickMs);
  }

  get cameraYawDeg(): number {
    const camera = this.camera?.directive ?? this.newest?.camera;
    return camera ? yawOf(wayBetween(camera.position, camera.facing)) : 0;
  }

  receive(snapshot: Snapshot, playing: boolean, nowMs: number): void {
    const cut = !this.newest || shotOf(this.newest) !== shotOf(snapshot);
    this.newest = snapshot;
    this.playout.push(snapshot, playing, nowMs, cut);
    if (cut) this.camera = this.predictor = null;

    if (this.ground.controls === "gaze" && snapshot.seat !== null) {
      if (cut) this.gaze = null;
      this.gaze ??= new GazeDriver(this.ground.tickMs, this.link, snapshot, nowMs);
      return this.gaze.follow(snapshot, playing);
    }
    this.gaze = null;
    const own = playerIn(snapshot, snapshot.seat);
    if (!own) {
      this.predictor = null;
      return;
    }
    this.predictor ??= new Predictor(this.ground, this.link, own, nowMs);
    const isFree = !own.out && cagedTicks(snapshot, own.seat) === null;
    this.predictor.reconcile(snapshot, own, playing && isFree, nowMs);
  }

  /** Call it at least once a tick, whenever the intent changes, and before each frame. */
  control(intent: Intent, nowMs: number): void {
    this.gaze?.control(intent, nowMs);
    this.predictor?.control(this.steering.inputFor(intent, this.cameraYawDeg), nowMs);
  }

  /** Null until the first snapshot. */
  frameAt(nowMs: number, nameOf: (seat: number) => string): Frame | null {
    const moment = this.playout.momentAt(nowMs);
    if (!moment) return null;
    const { after, share } = moment;
    const before = withArrivals(moment.before, this.playout.coming);
    this.seconds = ((before.tick + (after.tick - before.tick) * share) * this.ground.tickMs) / 1000;
    const { seat, focus: focusSeat } = before;
    const { bounds } = this.ground.world;
    const frame = frameAt(
      { before, after, share },
      { timeSeconds: nowMs / 1000, focusSeat, bounds, nameOf },
    );
    const pose = this.predictor?.poseAt(nowMs);
    return {
      ...frame,
      players: frame.players.map((one) =>
        one.seat === seat ? { ...one, ...pose } : { ...one, rival: isRival(before, one.seat) },
      ),
      camera: this.easeCamera(this.steady.steadied(frame.camera, before, focusSeat), nowMs),
    };
  }

  private easeCamera(goal: CameraDirective, nowMs: number): CameraDirective {
    const last = this.camera ?? { directive: goal, atMs: nowMs };
    const share = 1 - Math.exp((last.atMs - nowMs) / cameraEaseMs);
    this.camera = { directive: mixCameras(last.directive, goal, share), atMs: nowMs };
    return this.camera.directive;
  }
}
