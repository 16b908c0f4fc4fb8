// A client and a one-player server on a simulated clock, joined by a link with delay and jitter.
import type { Intent } from "../../client/src/controls/intent";
import { movedBody, noInput, type Body } from "../../client/src/motion/movement";
import type { Ground } from "../../client/src/net/predictor";
import type { StepPacket } from "../../client/src/net/step_sender";
import { buttons, moveUnits, unitsPerBlock } from "../../client/src/protocol/packets";
import { noExtras, type Snapshot } from "../../client/src/protocol/snapshot";
import type { Frame } from "../../client/src/render/frame";
import { LiveRound } from "../../client/src/view/live_round";
import type { Vec3 } from "../../client/src/world/geometry";
import { boxWorld, seededRandom, walker } from "./walking";

export const tickMs = 50;
export const guardSpeed = 3;
const spawn = { x: 0.5, y: 0, z: -40.5 };

function quantised({ x, y, z }: Vec3): Vec3 {
  const snap = (value: number) => Math.round(value * unitsPerBlock) / unitsPerBlock;
  return { x: snap(x), y: snap(y), z: snap(z) };
}

/** Delivers in order, as TCP does. */
class Pipe<Item> {
  private readonly queue: { item: Item; dueMs: number }[] = [];

  constructor(private readonly delayMs: () => number) {}

  put(item: Item, nowMs: number): void {
    this.queue.push({ item, dueMs: nowMs + this.delayMs() });
  }

  *take(nowMs: number): Generator<Item> {
    while (this.queue.length > 0 && this.queue[0].dueMs <= nowMs) yield this.queue.shift()!.item;
  }
}

class Server {
  body: Body = { position: spawn, verticalSpeed: 0, onGround: true };
  readonly inbox: (StepPacket & { number: number })[] = [];
  /** As a script sets it, at the end of the next tick. */
  speed = 1;
  correctsEachSecond = true;
  guardWalks = true;
  private guardTicks = 0;
  private lullTicks = 0;
  private speedInForce = 1;
  private tick = 0;
  private teleports = 0;
  private lastInput = 0;
  private mustCorrect = true;

  constructor(private readonly ground: Ground) {}

  /** As when an input is lost: the body is not where the client believes. */
  shove(position: Vec3): void {
    this.body = { ...this.body, position };
    this.mustCorrect = true;
  }

  teleport(position: Vec3): void {
    this.shove(position);
    ++this.teleports;
  }

  /** Null for a tick that a lull leaves out. */
  step(): Snapshot | null {
    ++this.tick;
    if (this.guardWalks) ++this.guardTicks;
    const hasNews = this.guardWalks || this.mustCorrect || this.inbox.length > 0;
    this.lullTicks = hasNews ? 0 : this.lullTicks + 1;
    if (this.lullTicks > 1 && this.tick % 20 !== 0) return null;
    for (const packet of this.inbox.splice(0, 2)) {
      this.lastInput = packet.number;
      if (packet.teleports !== this.teleports) continue;
      const move = { moveX: packet.moveX / moveUnits, moveZ: packet.moveZ / moveUnits };
      const input = { ...noInput, ...move, jump: (packet.buttons & buttons.jump) !== 0 };
      const player = { ...walker, walkSpeed: walker.walkSpeed * this.speedInForce };
      this.body = movedBody(this.ground.world, player, input, tickMs / 1000, this.body);
    }
    this.speedInForce = this.speed;
    const corrects = this.mustCorrect || (this.correctsEachSecond && this.tick % 20 === 0);
    this.mustCorrect = false;
    return this.snapshot(corrects);
  }

  // The camera stands outward from the middle of the map, as in Azrael Sneak, and also drifts with
  // the guard, so that it has somewhere to go while the player stands still.
  private snapshot(corrects: boolean): Snapshot {
    const position = quantised(this.body.position);
    const guardX = (this.guardTicks * tickMs * guardSpeed) / 1000;
    const camera = {
      position: { x: position.x * 1.35, y: 20 + guardX / 100, z: position.z * 1.35 },
      facing: { x: position.x * 0.7, y: 1, z: position.z * 0.7 },
    };
    const idle = { moving: false, working: false, sheltered: false, out: false, seen: false };
    const { teleports, tick, lastInput } = this;
    const counts = { yawDeg: 0, seenBy: null, meter: 0, teleports, catches: teleports };
    return {
      ...{ round: 1, tick, seat: 0, focus: 0, lastInput, camera, cameras: [camera] },
      ...{ objectivesDone: 0, objectiveProgress: 0, outcome: "playing", winner: null },
      ...noExtras,
      standings: [{ team: 0, score: 0, speed: this.speed, won: false }],
      players: [{ seat: 0, position, gait: "walk", onGround: true, ...idle, ...counts }],
      guards: [{ position: { x: guardX, y: 0, z: 0 }, yawDeg: 0, pose: "calm", noiseCount: 0 }],
      correction: corrects ? { type: "correctMovement", ...this.body } : null,
      lull: this.lullTicks > 0,
    };
  }
}

export class SimulatedLink {
  readonly server: Server;
  stepsSent = 0;
  restsSent = 0;
  /** While set, nothing gets through either way. */
  stalled = false;
  /** Infinity for a hidden tab. */
  frameMs = 16;
  private nowMs = 0;
  private intent: Intent = { right: 0, up: 0, held: new Set() };
  private readonly round: LiveRound;
  private readonly up: Pipe<StepPacket & { number: number }>;
  private readonly down: Pipe<Snapshot>;

  /** 150 ms there and back, and each way varies by 30 ms. */
  constructor(seed: number) {
    const random = seededRandom(seed);
    const delayMs = () => 60 + 30 * random();
    this.up = new Pipe(delayMs);
    this.down = new Pipe(delayMs);
    const ground = { world: boxWorld(100, []), player: walker, tickMs };
    this.server = new Server(ground);
    this.round = new LiveRound(ground, {
      sendStep: (step) => {
        this.up.put({ ...step, number: ++this.stepsSent }, this.nowMs);
        return this.stepsSent;
      },
      rest: () => void ++this.restsSent,
    });
  }

  press(right: number, up: number): void {
    this.intent = { right, up, held: new Set() };
    this.round.control(this.intent, this.nowMs);
  }

  /** Gives the frames that were drawn. */
  run(milliseconds: number): Frame[] {
    const frames: Frame[] = [];
    for (const endMs = this.nowMs + milliseconds; this.nowMs < endMs;) {
      const nowMs = ++this.nowMs;
      if (!this.stalled) this.deliver();
      const snapshot = nowMs % tickMs === 0 && this.server.step();
      if (snapshot) this.down.put(snapshot, nowMs);
      if (nowMs % 10 === 0 || nowMs % this.frameMs === 0) this.round.control(this.intent, nowMs);
      const frame = nowMs % this.frameMs === 0 && this.round.frameAt(nowMs, () => "");
      if (frame) frames.push(frame);
    }
    return frames;
  }

  private deliver(): void {
    this.server.inbox.push(...this.up.take(this.nowMs));
    for (const snapshot of this.down.take(this.nowMs))
      this.round.receive(snapshot, true, this.nowMs);
  }
}
