// Azrael Sneak as a Colyseus room. The rules run on plain objects, in the order of Tiptoe's tick,
// and what a client needs is then copied into the schema, which sends only what changed.
import { type Client, Room } from "@colyseus/core";
import type { Input } from "../../client/src/motion/movement";
import { distanceBetween, type Vec3 } from "../../client/src/world/geometry";
import { gaits, guardPoses } from "../../client/src/world/stage";
import { Cat, type Senses } from "./cat";
import { type Level, tickRate, ticksIn } from "./level";
import { Player } from "./player";
import { button, flag, moveUnits, PlayerState, type Point, Pressed } from "./state";
import { SneakState, unitsPerBlock } from "./state";

const countdownSeconds = 2;
// A player who has more inputs than this waiting takes two steps, to catch up.
const cushionInputs = 2;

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

function setPoint(point: Point, { x, y, z }: Vec3): void {
  point.x = Math.round(x * unitsPerBlock);
  point.y = Math.round(y * unitsPerBlock);
  point.z = Math.round(z * unitsPerBlock);
}

export class SneakRoom extends Room<{ state: SneakState; input: Pressed }> {
  static level: Level;

  override maxClients = 8;
  override state = new SneakState();
  override inputs = this.defineInput(Pressed);
  private readonly level = SneakRoom.level;
  private readonly seats: { id: string; player: Player; shown: PlayerState }[] = [];
  private cat = new Cat(this.level);
  private tick = -ticksIn(countdownSeconds);
  private ropesDone = 0;

  override onCreate(): void {
    setPoint(this.state.cat, this.level.post.position);
    this.setFixedTimestep(() => this.advance(), tickRate);
    // Each step sends its own patch, which saves the room a second timer.
    this.patchRate = null;
  }

  override onJoin(client: Client, { name }: { name: string }): void {
    const shown = new PlayerState();
    shown.name = name;
    this.state.players.set(client.sessionId, shown);
    this.seats.push({ id: client.sessionId, player: new Player(this.level), shown });
    client.sendBytes("map", this.level.mapBytes);
  }

  override onLeave({ sessionId }: Client): void {
    this.state.players.delete(sessionId);
    const seat = this.seats.findIndex(({ id }) => id === sessionId);
    if (seat >= 0) this.seats.splice(seat, 1);
  }

  private advance(): void {
    if (++this.tick > 0) this.play();
    else for (const { id } of this.seats) this.inputs.get(id).clear();
    const { objectives, limitSeconds } = this.level.stage;
    if (this.ropesDone === objectives.length || this.tick >= ticksIn(limitSeconds)) this.rematch();
    this.show();
    this.broadcastPatch();
  }

  private play(): void {
    for (const { id, player } of this.seats) this.move(id, player);
    this.cat.tick(this.senses());
    for (const { player } of this.seats) player.beWatched(this.cat, this.tick);
    this.workOnRope();
    for (const { player } of this.seats) player.beCaughtIfDue(this.tick);
  }

  private move(id: string, player: Player): void {
    const waiting = this.inputs.get(id);
    for (let steps = waiting.size > cushionInputs ? 2 : 1; steps > 0; --steps) {
      const pressed = waiting.next();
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
    const { objectives, objectiveSeconds } = this.level.stage;
    let leader: Player | null = null;
    for (const { player } of this.seats) {
      player.workOn(objectives[this.ropesDone].position);
      if (player.heldTicks > (leader?.heldTicks ?? 0)) leader = player;
    }
    const progress = (leader?.heldTicks ?? 0) / ticksIn(objectiveSeconds);
    this.state.ropeProgress = Math.round((progress % 1) * 1000);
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

  private show(): void {
    const { state, cat } = this;
    state.tick = Math.max(this.tick, 0);
    state.gaze = Math.round(cat.yawDeg * 128);
    state.pose = guardPoses.indexOf(cat.pose);
    state.noiseCount = cat.noiseCount;
    state.ropesDone = this.ropesDone;
    const rope = this.level.stage.objectives[this.ropesDone].position;
    for (const { player, shown } of this.seats) {
      const camera = player.camera(rope);
      setPoint(shown.position, player.body.position);
      setPoint(shown.camera, camera.position);
      setPoint(shown.facing, camera.facing);
      shown.yawDeg = Math.round(player.yawDeg);
      shown.gait = gaits.indexOf(player.gait);
      shown.meter = Math.round(player.meter * 1000);
      shown.noises = player.noises;
      shown.catches = player.catches;
      shown.flags =
        (player.moving ? flag.moving : 0) |
        (player.body.onGround ? flag.onGround : 0) |
        (player.seen ? flag.seen : 0) |
        (player.heldTicks > 0 ? flag.working : 0) |
        (player.sheltered ? flag.sheltered : 0);
    }
  }
}
