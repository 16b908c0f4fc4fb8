// Azrael Sneak on Bun's sockets. A tick's shared packets are written once, and each player's own
// camera and last input are put after them, so a player costs one send a tick.
import type { ServerWebSocket } from "bun";
import { eventKinds, playerFlags } from "../../../client/src/protocol/generated";
import { numberCounts, protocolVersion } from "../../../client/src/protocol/packets";
import { serverMessages } from "../../../client/src/protocol/packets";
import type { Vec3 } from "../../../client/src/world/geometry";
import { guardPoses } from "../../../client/src/world/stage";
import type { Level } from "../game/level";
import { Player } from "../game/player";
import { Round, type Seat } from "../game/round";
import { Inputs } from "./inputs";
import { Message, packetId, unitsOf } from "./message";

export interface Visitor {
  room: Room;
  name: string;
  inputs: Inputs;
}
export type Socket = ServerWebSocket<Visitor>;

interface Member extends Seat {
  inputs: Inputs;
  socket: Socket;
  sentPlayer: Int32Array;
  sentCamera: Int32Array;
  toldNoises: number;
  toldCatches: number;
}

const maxPlayers = 8;
const [noiseEvent, caughtEvent] = [eventKinds.indexOf("noise"), eventKinds.indexOf("caught")];
const message = new Message();
/** The numbers of the actor that is being written. */
const now = new Int32Array(numberCounts.player);

function flagsOf(player: Player): number {
  return (
    playerFlags.present |
    (player.moving ? playerFlags.moving : 0) |
    (player.body.onGround ? playerFlags.onGround : 0) |
    (player.seen ? playerFlags.seen : 0) |
    (player.heldTicks > 0 ? playerFlags.working : 0) |
    (player.gait === "sprint" ? playerFlags.sprinting : 0) |
    (player.gait === "crouch" ? playerFlags.crouching : 0) |
    (player.sheltered ? playerFlags.sheltered : 0)
  );
}

function writeEvent(kind: number, seat: number, position: Vec3): void {
  message.uint(packetId.gameEvent).uint(kind).int(seat).int(0).int(-1).point(position);
  message.uint(0).uint(0).int(-1);
}

export class Room {
  private readonly round: Round<Member>;
  private readonly sentGuard = new Int32Array(numberCounts.guard);
  private readonly sentProgress = new Int32Array(numberCounts.progress);

  constructor(
    private readonly level: Level,
    readonly code: string,
  ) {
    this.round = new Round(level);
  }

  get isFull(): boolean {
    return this.round.seats.length >= maxPlayers;
  }

  get isEmpty(): boolean {
    return this.round.seats.length === 0;
  }

  join(socket: Socket): void {
    const member = this.round.seats.push({
      player: new Player(this.level),
      inputs: socket.data.inputs,
      socket,
      sentPlayer: new Int32Array(numberCounts.player),
      sentCamera: new Int32Array(numberCounts.camera),
      toldNoises: 0,
      toldCatches: 0,
    });
    const welcome = { version: protocolVersion, member, room: this.code, token: "" };
    socket.sendBinary(serverMessages.encode({ type: "welcome", ...welcome }));
    socket.sendBinary(this.level.mapBytes);
    this.resync();
  }

  leave(socket: Socket): void {
    const seat = this.round.seats.findIndex((member) => member.socket === socket);
    this.round.seats.splice(seat, 1);
    this.resync();
  }

  advance(): void {
    const { round } = this;
    const { seats } = round;
    round.advance();
    message.length = 0;
    this.writeCatAndRopes();
    for (let seat = 0; seat < seats.length; ++seat) this.writePlayer(seat, seats[seat]);
    const shared = message.length;
    for (let seat = 0; seat < seats.length; ++seat) {
      const member = seats[seat];
      message.length = shared;
      this.writeCamera(seat, member);
      message.uint(packetId.endTick).uint(Math.max(round.tick, 0)).uint(member.inputs.answered);
      member.socket.sendBinary(message.bytes);
    }
  }

  /** Tells everybody who is here, and has the next tick send the whole state. */
  private resync(): void {
    const { seats } = this.round;
    const members = seats.map(({ socket }, seat) => {
      return { id: seat + 1, name: socket.data.name, seat, connected: true, wantsRematch: false };
    });
    const state = { code: this.code, nextGame: "", isPublic: false, secondsLeft: 0, host: 1 };
    this.sentGuard.fill(0);
    this.sentProgress.fill(0);
    seats.forEach(({ socket, sentPlayer, sentCamera }, seat) => {
      sentPlayer.fill(0);
      sentCamera.fill(0);
      socket.sendBinary(
        serverMessages.encode(
          { type: "roomState", ...state, phase: "playing", members },
          { type: "resync", round: 1, seats: maxPlayers, guards: 1, seat, focus: seat },
        ),
      );
    });
  }

  private writeCatAndRopes(): void {
    const { cat, ropeProgress, ropesDone } = this.round;
    const { position } = this.level.post;
    now[0] = unitsOf(position.x);
    now[1] = unitsOf(position.z);
    now[2] = Math.round(cat.yawDeg * 128);
    now[3] = unitsOf(position.y);
    now[4] = guardPoses.indexOf(cat.pose);
    now[5] = cat.noiseCount;
    message.changes(packetId.moveGuard, 0, this.sentGuard, now);
    now[0] = ropeProgress;
    now[1] = ropesDone;
    now[2] = now[3] = 0;
    message.changes(packetId.updateProgress, -1, this.sentProgress, now);
  }

  private writePlayer(seat: number, member: Member): void {
    const { player } = member;
    const { position } = player.body;
    now[0] = unitsOf(position.x);
    now[1] = unitsOf(position.z);
    now[2] = Math.round(player.yawDeg);
    now[3] = Math.round(player.meter * 1000);
    now[4] = unitsOf(position.y);
    now[5] = flagsOf(player);
    now[6] = player.seen ? 1 : 0;
    now[7] = now[8] = player.catches;
    message.changes(packetId.movePlayer, seat, member.sentPlayer, now);
    if (player.noises > member.toldNoises) writeEvent(noiseEvent, seat, position);
    if (player.catches > member.toldCatches) writeEvent(caughtEvent, seat, position);
    member.toldNoises = player.noises;
    member.toldCatches = player.catches;
  }

  private writeCamera(seat: number, { player, sentCamera }: Member): void {
    const { position, facing } = player.camera(this.round.rope);
    now[0] = unitsOf(position.x);
    now[1] = unitsOf(position.y);
    now[2] = unitsOf(position.z);
    now[3] = unitsOf(facing.x);
    now[4] = unitsOf(facing.y);
    now[5] = unitsOf(facing.z);
    message.changes(packetId.moveCamera, seat, sentCamera, now);
  }
}
