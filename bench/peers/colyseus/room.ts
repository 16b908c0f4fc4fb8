// Azrael Sneak as a Colyseus room. The rules run on plain objects, and what a client needs is then
// copied into the schema, which sends only what changed.
import { type Client, Room } from "@colyseus/core";
import type { Vec3 } from "../../../client/src/world/geometry";
import { gaits, guardPoses } from "../../../client/src/world/stage";
import { type Level, tickRate } from "../game/level";
import { Player } from "../game/player";
import { Round, type Seat } from "../game/round";
import { flag, PlayerState, type Point, Pressed, SneakState, unitsPerBlock } from "./state";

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
  private readonly round = new Round<Seat & { id: string; shown: PlayerState }>(this.level);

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
    const id = client.sessionId;
    const inputs = this.inputs.get(id);
    this.round.seats.push({ id, inputs, player: new Player(this.level), shown });
    client.sendBytes("map", this.level.mapBytes);
  }

  override onLeave({ sessionId }: Client): void {
    this.state.players.delete(sessionId);
    const seat = this.round.seats.findIndex(({ id }) => id === sessionId);
    if (seat >= 0) this.round.seats.splice(seat, 1);
  }

  private advance(): void {
    this.round.advance();
    this.show();
    this.broadcastPatch();
  }

  private show(): void {
    const { state, round } = this;
    const { cat, rope } = round;
    state.tick = Math.max(round.tick, 0);
    state.gaze = Math.round(cat.yawDeg * 128);
    state.pose = guardPoses.indexOf(cat.pose);
    state.noiseCount = cat.noiseCount;
    state.ropesDone = round.ropesDone;
    state.ropeProgress = round.ropeProgress;
    for (const { player, shown } of round.seats) {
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
