import type { Intent } from "../controls/intent";
import { noInput } from "../motion/movement";
import type { Snapshot } from "../protocol/snapshot";
import { clamp } from "../render/numbers";
import { playerIn } from "../view/frames";
import { directionOf, turnBetween, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import { packetOf } from "./predictor";
import { StepSampler } from "./step_sampler";
import { StepSender, type StepLink } from "./step_sender";

/** At a full tilt. It outruns any head, and a half tilt is a quarter as fast. */
const steerDegPerSecond = 240;
/** How far the heading may run ahead of the head. It covers a slow link's round trip. */
const maxLeadDeg = 60;
const arrivedDeg = 1;

/** Drives a seat that has no body: its steps carry the heading for the first guard to turn to. */
export class GazeDriver {
  /** Null holds the head still. */
  private headingDeg: number | null = null;
  private readonly sampler: StepSampler;
  private readonly sender: StepSender;
  private isSteering = false;
  private playing = false;

  constructor(
    tickMs: number,
    link: StepLink,
    private snapshot: Snapshot,
    private nowMs: number,
  ) {
    this.sampler = new StepSampler(tickMs, nowMs);
    this.sender = new StepSender(link);
  }

  /** The heading of the spot that the head is on its way to. */
  get soughtDeg(): number | undefined {
    return this.isSteering ? undefined : (this.headingDeg ?? undefined);
  }

  follow(snapshot: Snapshot, playing: boolean): void {
    this.snapshot = snapshot;
    this.playing = playing;
    if (!playing) this.sender.forget();
  }

  /** The head turns until it faces the spot, unless it is steered meanwhile. */
  lookAt(spot: Vec3): void {
    const guard = this.snapshot.guards.at(0);
    if (guard && !this.isSteering) this.headingDeg = yawOf(wayBetween(guard.position, spot));
  }

  /** Sends the steps that are due, then takes `intent` as what is pressed from now on. */
  control({ right, held }: Intent, nowMs: number): void {
    const teleports = playerIn(this.snapshot, this.snapshot.seat)?.teleports ?? 0;
    // The newest heading, since the mean of a tick's would be neither of them.
    const way = this.headingDeg === null ? { x: 0, z: 0 } : directionOf(this.headingDeg);
    for (const step of this.sampler.advance(nowMs)) {
      const packet = packetOf({ ...step, moveX: way.x, moveZ: way.z }, teleports);
      if (this.playing) this.sender.send(packet, this.headingDeg === null);
    }
    this.steer(right, Math.max(0, nowMs - this.nowMs) / 1000);
    this.nowMs = nowMs;
    this.sampler.hold({ ...noInput, interact: held.has("interact") });
  }

  private steer(right: number, seconds: number): void {
    const headDeg = this.snapshot.guards.at(0)?.yawDeg ?? 0;
    const leadDeg = turnBetween(headDeg, this.headingDeg ?? headDeg);
    if (right !== 0) {
      // Steering the other way takes hold at once.
      const keptDeg = this.isSteering && leadDeg * right > 0 ? leadDeg : 0;
      const turnDeg = right * Math.abs(right) * steerDegPerSecond * seconds;
      this.headingDeg = headDeg + clamp(keptDeg + turnDeg, -maxLeadDeg, maxLeadDeg);
    } else if (this.isSteering || Math.abs(leadDeg) < arrivedDeg) {
      this.headingDeg = null;
    }
    this.isSteering = right !== 0;
  }
}
