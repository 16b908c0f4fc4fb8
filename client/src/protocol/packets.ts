// Every packet's fields: the twin of protocol/server_packets.hpp and client_packets.hpp.
import { blockShapes } from "../world/block";
import type { Vec3 } from "../world/geometry";
import { sightRules } from "../world/sight";
import { framings, guardModels, objectiveKinds, sightModes } from "../world/stage";
import { bool, byte, double, int, list, mapped, numbers, oneOf, optional } from "./wire";
import { type Codec, Reader, signedByte, struct, tagged, text, uint, type ValueOf } from "./wire";

export const protocolVersion = 1;
export const unitsPerBlock = 128;
/** A full push on the stick. The server moves by exactly `moveX / moveUnits`. */
export const moveUnits = 127;
export const buttons = { jump: 1, sprint: 2, crouch: 4, interact: 8 } as const;

export const phases = ["waiting", "countdown", "playing", "results"] as const;
export const outcomes = ["playing", "won", "lost"] as const;
export const eventKinds = ["noise", "caught", "objective", "chase", "won", "lost"] as const;

/** How many numbers each kind of actor has. */
export const numberCounts = { player: 9, guard: 6, camera: 6, progress: 4 } as const;

const triple = (part: Codec<number>) => struct<Vec3>({ x: part, y: part, z: part });
const vec3 = triple(double);
const point = triple(
  mapped(
    int,
    (units) => units / unitsPerBlock,
    (blocks) => Math.round(blocks * unitsPerBlock),
  ),
);
/** A seat, a guard or an objective, or null. */
const index = mapped<number, number | null>(
  int,
  (wire) => (wire < 0 ? null : wire),
  (value) => value ?? -1,
);

const stage = struct({
  player: struct({
    width: double,
    height: double,
    chestHeight: double,
    crouchChestHeight: double,
    headHeight: double,
    walkSpeed: double,
    sprintSpeed: double,
    crouchSpeed: double,
    jumpHeight: double,
    stepHeight: double,
    gravity: double,
    maxFallSpeed: double,
  }),
  sight: struct({
    fullAngleDeg: double,
    range: double,
    closeRange: double,
    mode: oneOf(sightModes),
    showCone: bool,
    eyeHeight: double,
  }),
  guardModel: oneOf(guardModels),
  guardSize: struct({ width: double, height: double }),
  objectives: list(struct({ position: vec3, kind: oneOf(objectiveKinds) })),
  objectiveReach: double,
  objectiveSeconds: double,
  cage: optional(vec3),
  framing: oneOf(framings),
  areaWidth: double,
  areaDepth: double,
  limitSeconds: double,
  meterFillSeconds: double,
  noisePips: int,
  meterLabel: text,
  goal: text,
  hints: list(text),
});

const map = struct({
  hash: text,
  bounds: struct({ min: triple(int), max: triple(int) }),
  spawn: vec3,
  blocks: list(
    struct({
      name: text,
      stopsMovement: bool,
      stopsSight: bool,
      creaks: bool,
      shape: oneOf(blockShapes),
      texture: text,
      color: uint,
      topColor: uint,
    }),
  ),
  guards: list(
    struct({ position: vec3, blockedArcs: list(struct({ fromDeg: double, toDeg: double })) }),
  ),
});

const member = struct({ id: uint, name: text, seat: index, connected: bool, wantsRematch: bool });

const serverPacket = tagged({
  disconnect: struct({ reason: text, message: text }),
  welcome: struct({ version: uint, member: uint, room: text, token: text }),
  roomState: struct({
    code: text,
    nextGame: text,
    isPublic: bool,
    phase: oneOf(phases),
    secondsLeft: uint,
    host: uint,
    members: list(member),
  }),
  startGame: struct({ name: text, title: text, description: text, tickRate: uint, stage, map }),
  chunk: struct({
    x: int,
    z: int,
    sections: list(struct({ y: int, runs: list(struct({ length: uint, block: uint })) })),
  }),
  resync: struct({ round: uint, seats: byte, guards: uint, seat: index, focus: index }),
  movePlayer: struct({ seat: byte, changes: numbers(numberCounts.player) }),
  moveGuard: struct({ guard: uint, changes: numbers(numberCounts.guard) }),
  moveCamera: struct({ seat: byte, changes: numbers(numberCounts.camera) }),
  updateProgress: struct({ changes: numbers(numberCounts.progress) }),
  correctMovement: struct({ position: vec3, verticalSpeed: double, onGround: bool }),
  gameEvent: struct({
    kind: oneOf(eventKinds),
    player: index,
    guard: index,
    objective: index,
    position: point,
    cause: text,
    sight: optional(
      struct({ rule: oneOf(sightRules), weight: double, distance: double, offsetDeg: double }),
    ),
    noiseMaker: index,
  }),
  playSound: struct({ name: text, position: point }),
  showTitle: struct({ text }),
  endTick: struct({ tick: uint, lastInput: uint }),
  results: struct({
    outcome: oneOf(outcomes),
    cause: text,
    seconds: double,
    winner: index,
    partySize: uint,
    players: list(struct({ seat: index, name: text, catches: uint })),
    rank: uint,
    replay: text,
  }),
  spotMarked: struct({ member: uint, position: point }),
  announcement: struct({ text }),
  pong: struct({ stamp: uint }),
});

const clientPacket = tagged({
  hello: struct({ version: uint }),
  input: struct({
    number: uint,
    teleports: uint,
    moveX: signedByte,
    moveZ: signedByte,
    buttons: byte,
  }),
  ping: struct({ stamp: uint }),
  rename: struct({ name: text }),
  markSpot: struct({ position: point }),
  chooseGame: struct({ game: text }),
  rematch: struct({}),
  leave: struct({}),
  spectate: struct({ watching: bool }),
  follow: struct({ seat: index }),
});

export type ServerPacket = ValueOf<typeof serverPacket>;
export type ClientPacket = ValueOf<typeof clientPacket>;
/** One kind of the server's packets: `Packet<"roomState">`. */
export type Packet<Type extends ServerPacket["type"]> = Extract<ServerPacket, { type: Type }>;
export type Member = ValueOf<typeof member>;

function messagesOf<AnyPacket>(codec: Codec<AnyPacket>) {
  return {
    encode(...packets: AnyPacket[]): Uint8Array<ArrayBuffer> {
      const out: number[] = [];
      for (const packet of packets) codec.write(out, packet);
      return Uint8Array.from(out);
    },
    /** One packet at a time, so that a caller can stop at a welcome from another version. */
    *decode(message: Uint8Array): Generator<AnyPacket> {
      const reader = new Reader(message);
      while (reader.remaining > 0) yield codec.read(reader);
    },
  };
}

export const serverMessages = messagesOf(serverPacket);
export const clientMessages = messagesOf(clientPacket);

export interface JoinRequest {
  /** Left out for a quick match. */
  room?: string;
  /** For a quick match. */
  game?: string;
  name?: string;
  token?: string;
  spectate?: boolean;
}

/** The game's socket, beside the page at `pageUrl`. Send `hello` as soon as it opens. */
export function socketUrl(pageUrl: string, join: JoinRequest): string {
  const url = new URL("ws", pageUrl);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  for (const [key, value] of Object.entries({ ...join, version: protocolVersion })) {
    if (value) url.searchParams.set(key, value === true ? "1" : String(value));
  }
  return url.href;
}
