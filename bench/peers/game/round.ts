// Azrael Sneak's rules, in the order of Tiptoe's tick. Each peer adds only its sockets and encoding.
import type { Input } from "../../../client/src/motion/movement";
import { buttons as button, moveUnits } from "../../../client/src/protocol/packets";
import { distanceBetween, type Vec3 } from "../../../client/src/world/geometry";
import { Cat, type Senses } from "./cat";
import { type Level, ticksIn } from "./level";
import { Player } from "./player";

const countdownSeconds = 2;
// A player who has more inputs than this waiting takes two steps, to catch up.
const cushionInputs = 2;

export interface Pressed {
  moveX?: number;
  moveZ?: number;
  buttons: number;
  /** The player's count, as the client last heard it. */
  catches: number;
}

export interface Seat {
  player: Player;
  readonly inputs: { readonly size: number; next(): Pressed | undefined; clear(): void };
}

function inputOf({ moveX, moveZ, buttons }: Pressed): Input {
  return {
    moveX: (moveX ?? 0) / moveUnits,
    moveZ: (moveZ ?? 0) / moveUnits,
    jump: (buttons & button.jump) !== 0,
    sprint: (buttons & button.sprint) !== 0,
    crouch: (buttons & button.crouch) !== 0,
    interact: (buttons & button.interact) !== 0,
  };
}

/** A countdown and then play, which start again whenever the round ends. */
export class Round<AnySeat extends Seat> {
  readonly seats: AnySeat[] = [];
  cat: Cat;
  tick = -ticksIn(countdownSeconds);
  ropesDone = 0;
  /** In thousandths. */
  ropeProgress = 0;

  constructor(private readonly level: Level) {
    this.cat = new Cat(level);
  }

  get rope(): Vec3 {
    return this.level.stage.objectives[this.ropesDone].position;
  }

  advance(): void {
    if (++this.tick > 0) this.play();
    else for (const { inputs } of this.seats) inputs.clear();
    const { objectives, limitSeconds } = this.level.stage;
    if (this.ropesDone === objectives.length || this.tick >= ticksIn(limitSeconds)) this.rematch();
  }

  private play(): void {
    for (const seat of this.seats) this.move(seat);
    this.cat.tick(this.senses());
    for (const { player } of this.seats) player.beWatched(this.cat, this.tick);
    this.workOnRope();
    for (const { player } of this.seats) player.beCaughtIfDue(this.tick);
  }

  private move({ player, inputs }: Seat): void {
    for (let steps = inputs.size > cushionInputs ? 2 : 1; steps > 0; --steps) {
      const pressed = inputs.next();
      // An input from before a catch must not undo it.
      if (pressed?.catches !== player.catches) continue;
      if (player.step(inputOf(pressed))) player.makeNoise(this.cat, this.tick);
    }
  }

  private senses(): Senses {
    const { post, stage, settings } = this.level;
    const senses: Senses = { somebodyClose: false, seesSomebody: false, noticed: null };
    let fullest = settings.guard.follow_meter;
    for (const { player } of this.seats) {
      const feet = player.body.position;
      senses.somebodyClose ||= distanceBetween(post.position, feet) < stage.sight.closeRange;
      senses.seesSomebody ||= player.seen;
      if (!player.seen || player.meter <= fullest) continue;
      fullest = player.meter;
      senses.noticed = feet;
    }
    return senses;
  }

  private workOnRope(): void {
    const { objectiveSeconds } = this.level.stage;
    let leader: Player | null = null;
    for (const { player } of this.seats) {
      player.workOn(this.rope);
      if (player.heldTicks > (leader?.heldTicks ?? 0)) leader = player;
    }
    const progress = (leader?.heldTicks ?? 0) / ticksIn(objectiveSeconds);
    this.ropeProgress = Math.round((progress % 1) * 1000);
    if (!leader || progress < 1) return;
    ++this.ropesDone;
    leader.makeNoise(this.cat, this.tick);
    for (const { player } of this.seats) player.heldTicks = 0;
  }

  private rematch(): void {
    this.cat = new Cat(this.level);
    this.tick = -ticksIn(countdownSeconds);
    this.ropesDone = 0;
    for (const seat of this.seats) seat.player = new Player(this.level);
  }
}
