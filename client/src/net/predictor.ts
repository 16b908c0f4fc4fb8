import { gaitOf, hastened, movedBody, noInput, type Body, type Input } from "../motion/movement";
import { buttons, moveUnits, unitsPerBlock } from "../protocol/packets";
import type { PlayerView, Snapshot } from "../protocol/snapshot";
import type { PlayerFrame } from "../render/frame";
import { mixYaws } from "../view/frames";
import { distanceBetween, flatDistance, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import type { PlayerSettings, Role } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import { StepSampler } from "./step_sampler";
import { StepSender, type StepLink, type StepPacket } from "./step_sender";

// With this much unanswered the link is down, and walking on would only have to be undone.
const maxUnansweredMs = 2000;
const errorFadeMs = 120;
const turnMs = 45;

export interface Ground {
  world: VoxelWorld;
  player: PlayerSettings;
  tickMs: number;
  /** Missing is `body`. */
  controls?: Role["controls"];
}

export function packetOf(input: Input, teleports: number): StepPacket {
  const names = Object.keys(buttons) as (keyof typeof buttons)[];
  return {
    type: "input",
    teleports,
    moveX: Math.round(input.moveX * moveUnits),
    moveZ: Math.round(input.moveZ * moveUnits),
    buttons: names.reduce((bits, name) => (input[name] ? bits | buttons[name] : bits), 0),
  };
}

function shifted(point: Vec3, way: Vec3, scale: number): Vec3 {
  return { x: point.x + way.x * scale, y: point.y + way.y * scale, z: point.z + way.z * scale };
}

/** Predicts the player's own body from one teleport to the next, and reconciles it. */
export class Predictor {
  private readonly sampler: StepSampler;
  private readonly sender: StepSender;
  private unanswered: { number: number; input: Input; from: Body }[] = [];
  /** After every step that has been sent. */
  private body: Body;
  private held: Input = noInput;
  private playing = false;
  private speed = 1;
  /** From the body to where it was drawn when it was last corrected. It fades away. */
  private error = { way: { x: 0, y: 0, z: 0 }, sinceMs: 0 };
  private drawn: { yawDeg: number; atMs: number };
  private headingDeg: number;

  constructor(
    private readonly ground: Ground,
    link: StepLink,
    private readonly start: PlayerView,
    nowMs: number,
  ) {
    this.sampler = new StepSampler(ground.tickMs, nowMs);
    this.sender = new StepSender(link);
    this.body = { position: start.position, verticalSpeed: 0, onGround: start.onGround };
    this.headingDeg = start.yawDeg;
    this.drawn = { yawDeg: start.yawDeg, atMs: nowMs };
  }

  /** Sends the steps that are due, then takes `input` as what is pressed from now on. */
  control(input: Input, nowMs: number): void {
    for (const step of this.sampler.advance(nowMs)) {
      if (!this.canStep()) break;
      const packet = packetOf(step, this.start.teleports);
      const sent = { ...step, moveX: packet.moveX / moveUnits, moveZ: packet.moveZ / moveUnits };
      const from = this.body;
      this.body = this.moved(from, sent, 1);
      const isStill =
        sent.moveX === 0 &&
        sent.moveZ === 0 &&
        distanceBetween(from.position, this.body.position) === 0;
      const number = this.sender.send(packet, isStill);
      if (number !== null) this.unanswered.push({ number, input: sent, from });
    }
    this.held = this.canStep() ? input : noInput;
    this.sampler.hold(this.held);
  }

  /** `own` is the player in `snapshot`. While not `playing`, the body just follows the server. */
  reconcile(snapshot: Snapshot, own: PlayerView, playing: boolean, nowMs: number): void {
    const drawnAt = this.positionAt(nowMs);
    this.playing = playing;
    if (!playing) this.sender.forget();
    this.unanswered = this.unanswered.filter(
      ({ number }) => playing && number > snapshot.lastInput,
    );
    const speed = snapshot.standings.at(own.seat)?.speed ?? 1;
    // The steps that are on their way will be taken at the new speed.
    const from = snapshot.correction ?? (speed !== this.speed && this.unanswered.at(0)?.from);
    this.speed = speed;
    if (from) {
      this.body = from;
      for (const step of this.unanswered) {
        step.from = this.body;
        this.body = this.moved(this.body, step.input, 1);
      }
    } else if (!playing && distanceBetween(this.body.position, own.position) > 1 / unitsPerBlock) {
      this.body = { position: own.position, verticalSpeed: 0, onGround: own.onGround };
    }
    this.error = { way: wayBetween(this.predicted(), drawnAt), sinceMs: nowMs };
    if (own.working) this.headingDeg = own.yawDeg;
  }

  /** How to draw the player. Call `control` with the same time first. */
  poseAt(nowMs: number): Pick<PlayerFrame, "position" | "yawDeg" | "gait" | "moving"> {
    const { moveX: x, moveZ: z } = this.held;
    if (x !== 0 || z !== 0) this.headingDeg = yawOf({ x, y: 0, z });
    const turned = 1 - Math.exp((this.drawn.atMs - nowMs) / turnMs);
    this.drawn = { yawDeg: mixYaws(this.drawn.yawDeg, this.headingDeg, turned), atMs: nowMs };
    const next = this.moved(this.body, this.held, 1);
    return {
      position: this.positionAt(nowMs),
      yawDeg: this.drawn.yawDeg,
      gait: gaitOf(this.ground.player, this.held),
      moving: flatDistance(this.body.position, next.position) > 0,
    };
  }

  private canStep(): boolean {
    return this.playing && this.unanswered.length * this.ground.tickMs < maxUnansweredMs;
  }

  private moved(body: Body, input: Input, ticks: number): Body {
    const { world, player, tickMs } = this.ground;
    return movedBody(world, hastened(player, this.speed), input, (tickMs / 1000) * ticks, body);
  }

  private predicted(): Vec3 {
    const { input, share } = this.sampler.partial();
    return (this.canStep() ? this.moved(this.body, input, share) : this.body).position;
  }

  private positionAt(nowMs: number): Vec3 {
    const left = Math.exp(Math.min(0, this.error.sinceMs - nowMs) / errorFadeMs);
    return shifted(this.predicted(), this.error.way, left);
  }
}
