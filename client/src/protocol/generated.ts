// Made by scripts/generate-protocol from protocol/declaration/packets.ts.

import type { Vec3 } from "../world/geometry";
import * as wire from "./wire";

export const protocolVersion = 2;

export const phases = ["waiting", "countdown", "playing", "results"] as const;
export type Phase = (typeof phases)[number];

export const outcomes = ["playing", "won", "lost"] as const;
export type Outcome = (typeof outcomes)[number];

export const eventKinds = ["noise", "caught", "objective", "chase", "won", "lost"] as const;
export type EventKind = (typeof eventKinds)[number];

export const sightModes = ["binary", "falloff"] as const;
export type SightMode = (typeof sightModes)[number];

export const sightRules = [
  "not_watching",
  "sheltered",
  "close_range",
  "out_of_range",
  "outside_cone",
  "blocked",
  "in_view",
] as const;
export type SightRule = (typeof sightRules)[number];

export const guardModels = ["cat", "watchman"] as const;
export type GuardModel = (typeof guardModels)[number];

export const guardPoses = ["asleep", "waking", "calm", "listening", "spotting", "chasing"] as const;
export type GuardPose = (typeof guardPoses)[number];

export const objectiveKinds = ["usual", "rope", "key", "vault", "finish"] as const;
export type ObjectiveKind = (typeof objectiveKinds)[number];

export const framings = ["subjects", "area", "shoulder"] as const;
export type Framing = (typeof framings)[number];

export const blockShapes = ["cube", "slab", "plant", "fence", "liquid"] as const;
export type BlockShape = (typeof blockShapes)[number];

export const objectiveStatuses = ["closed", "open", "done"] as const;
export type ObjectiveStatus = (typeof objectiveStatuses)[number];

export const thingStates = ["resting", "carried", "flying", "gone"] as const;
export type ThingState = (typeof thingStates)[number];

export const deviceKinds = ["door", "light", "lever", "plate", "key", "checkpoint"] as const;
export type DeviceKind = (typeof deviceKinds)[number];

export const controlses = ["body", "gaze"] as const;
export type Controls = (typeof controlses)[number];

export const callKinds = ["wait", "go", "over_here", "laugh", "cheer", "oops"] as const;
export type CallKind = (typeof callKinds)[number];

export const buttons = {
  jump: 1,
  sprint: 2,
  crouch: 4,
  interact: 8,
} as const;

export const playerFlags = {
  present: 1,
  moving: 2,
  onGround: 4,
  seen: 8,
  working: 16,
  sprinting: 32,
  crouching: 64,
  sheltered: 128,
  out: 256,
} as const;

export const halfs = {
  down: 1,
  up: 2,
  north: 4,
  east: 8,
  south: 16,
  west: 32,
} as const;

/** How many numbers each kind of actor has. */
export const numberCounts = {
  player: 9,
  guard: 6,
  camera: 6,
  progress: 4,
} as const;

export interface MemberInfo {
  id: number;
  name: string;
  /** A spectator has none. */
  seat: number | null;
  connected: boolean;
  wantsRematch: boolean;
}
const memberInfo = wire.struct<MemberInfo>({
  id: wire.uint,
  name: wire.text,
  seat: wire.index,
  connected: wire.bool,
  wantsRematch: wire.bool,
});

/** A player's body. Exact, for prediction. A speed or height of 0 takes that move away. */
export interface Movement {
  width: number;
  height: number;
  chestHeight: number;
  crouchChestHeight: number;
  headHeight: number;
  walkSpeed: number;
  sprintSpeed: number;
  crouchSpeed: number;
  jumpHeight: number;
  stepHeight: number;
  gravity: number;
  maxFallSpeed: number;
}
const movement = wire.struct<Movement>({
  width: wire.double,
  height: wire.double,
  chestHeight: wire.double,
  crouchChestHeight: wire.double,
  headHeight: wire.double,
  walkSpeed: wire.double,
  sprintSpeed: wire.double,
  crouchSpeed: wire.double,
  jumpHeight: wire.double,
  stepHeight: wire.double,
  gravity: wire.double,
  maxFallSpeed: wire.double,
});

export interface Sight {
  fullAngleDeg: number;
  range: number;
  closeRange: number;
  mode: SightMode;
  showCone: boolean;
  eyeHeight: number;
}
const sight = wire.struct<Sight>({
  fullAngleDeg: wire.double,
  range: wire.double,
  closeRange: wire.double,
  mode: wire.oneOf(sightModes),
  showCone: wire.bool,
  eyeHeight: wire.double,
});

export interface Size {
  width: number;
  height: number;
}
const size = wire.struct<Size>({
  width: wire.double,
  height: wire.double,
});

export interface ObjectiveInfo {
  position: Vec3;
  kind: ObjectiveKind;
}
const objectiveInfo = wire.struct<ObjectiveInfo>({
  position: wire.vec3,
  kind: wire.oneOf(objectiveKinds),
});

export interface StageInfo {
  player: Movement;
  sight: Sight;
  guardModel: GuardModel;
  guardSize: Size;
  objectives: ReadonlyArray<ObjectiveInfo>;
  objectiveReach: number;
  /** How long interact is held. */
  objectiveSeconds: number;
  /** The middle of a hanging cage's floor. Ropes run to it. */
  cage: Vec3 | null;
  framing: Framing;
  areaWidth: number;
  areaDepth: number;
  limitSeconds: number;
  meterFillSeconds: number;
  /** How many noises rouse a guard. */
  noisePips: number;
  meterLabel: string;
  goal: string;
  hints: ReadonlyArray<string>;
}
const stageInfo = wire.struct<StageInfo>({
  player: movement,
  sight: sight,
  guardModel: wire.oneOf(guardModels),
  guardSize: size,
  objectives: wire.list(objectiveInfo),
  objectiveReach: wire.double,
  objectiveSeconds: wire.double,
  cage: wire.optional(wire.vec3),
  framing: wire.oneOf(framings),
  areaWidth: wire.double,
  areaDepth: wire.double,
  limitSeconds: wire.double,
  meterFillSeconds: wire.double,
  noisePips: wire.int,
  meterLabel: wire.text,
  goal: wire.text,
  hints: wire.list(wire.text),
});

export interface Bounds {
  min: Vec3;
  max: Vec3;
}
const bounds = wire.struct<Bounds>({
  min: wire.blockPos,
  max: wire.blockPos,
});

export interface BlockInfo {
  name: string;
  stopsMovement: boolean;
  stopsSight: boolean;
  creaks: boolean;
  shape: BlockShape;
  /** One that the client lacks is drawn plain. */
  texture: string;
  /** 0xRRGGBB. */
  color: number;
  /** Of the upper face, or of a plant's bloom. */
  topColor: number;
}
const blockInfo = wire.struct<BlockInfo>({
  name: wire.text,
  stopsMovement: wire.bool,
  stopsSight: wire.bool,
  creaks: wire.bool,
  shape: wire.oneOf(blockShapes),
  texture: wire.text,
  color: wire.uint,
  topColor: wire.uint,
});

export interface ArcInfo {
  fromDeg: number;
  toDeg: number;
}
const arcInfo = wire.struct<ArcInfo>({
  fromDeg: wire.double,
  toDeg: wire.double,
});

export interface GuardInfo {
  position: Vec3;
  blockedArcs: ReadonlyArray<ArcInfo>;
}
const guardInfo = wire.struct<GuardInfo>({
  position: wire.vec3,
  blockedArcs: wire.list(arcInfo),
});

export interface MapInfo {
  /** A client keeps its chunks for as long as this stays the same. */
  hash: string;
  bounds: Bounds;
  spawn: Vec3;
  /** By id. */
  blocks: ReadonlyArray<BlockInfo>;
  guards: ReadonlyArray<GuardInfo>;
}
const mapInfo = wire.struct<MapInfo>({
  hash: wire.text,
  bounds: bounds,
  spawn: wire.vec3,
  blocks: wire.list(blockInfo),
  guards: wire.list(guardInfo),
});

export interface BlockRun {
  length: number;
  block: number;
}
const blockRun = wire.struct<BlockRun>({
  length: wire.uint,
  block: wire.uint,
});

/** 4,096 blocks, where x runs fastest, then z, then y. */
export interface SectionRuns {
  y: number;
  runs: ReadonlyArray<BlockRun>;
}
const sectionRuns = wire.struct<SectionRuns>({
  y: wire.int,
  runs: wire.list(blockRun),
});

/** Why a player was seen. */
export interface Sighting {
  rule: SightRule;
  weight: number;
  distance: number;
  offsetDeg: number;
}
const sighting = wire.struct<Sighting>({
  rule: wire.oneOf(sightRules),
  weight: wire.double,
  distance: wire.double,
  offsetDeg: wire.double,
});

export interface PlayerResult {
  /** None for a player who has left. */
  seat: number | null;
  name: string;
  catches: number;
}
const playerResult = wire.struct<PlayerResult>({
  seat: wire.index,
  name: wire.text,
  catches: wire.uint,
});

export interface Captive {
  seat: number;
  untilTick: number;
}
const captive = wire.struct<Captive>({
  seat: wire.int,
  untilTick: wire.int,
});

export interface ObjectiveProgress {
  state: ObjectiveStatus;
  /** In thousandths. */
  progress: number;
}
const objectiveProgress = wire.struct<ObjectiveProgress>({
  state: wire.oneOf(objectiveStatuses),
  progress: wire.int,
});

export interface ThingInfo {
  model: string;
  /** Not kept up while it is carried. */
  position: Vec3;
  state: ThingState;
  holder: number | null;
  /** In degrees. */
  yaw: number;
  /** Its height in blocks, where a script has made it. */
  size: number;
}
const thingInfo = wire.struct<ThingInfo>({
  model: wire.text,
  position: wire.point,
  state: wire.oneOf(thingStates),
  holder: wire.index,
  yaw: wire.int,
  size: wire.double,
});

export interface DeviceInfo {
  kind: DeviceKind;
  /** Of a door or a light. */
  name: string;
  /** The middle of its base. */
  position: Vec3;
  /** Of a door's blocks. */
  min: Vec3;
  max: Vec3;
  /** A door's id. */
  block: number;
  /** How long a door stays open or a light out. 0 is no limit. */
  seconds: number;
  /** The devices that a lever, a plate or a key works. */
  targets: ReadonlyArray<number>;
}
const deviceInfo = wire.struct<DeviceInfo>({
  kind: wire.oneOf(deviceKinds),
  name: wire.text,
  position: wire.vec3,
  min: wire.blockPos,
  max: wire.blockPos,
  block: wire.uint,
  seconds: wire.double,
  targets: wire.list(wire.int),
});

export interface DeviceStatus {
  /** Open, put out, pulled, pressed, taken or reached. */
  active: boolean;
  /** When a timed door shuts or a light comes back, or 0. */
  untilTick: number;
  /** Those who are sent back to this checkpoint. */
  seats: ReadonlyArray<number>;
}
const deviceStatus = wire.struct<DeviceStatus>({
  active: wire.bool,
  untilTick: wire.int,
  seats: wire.list(wire.int),
});

export interface ChangedBlock {
  position: Vec3;
  block: number;
}
const changedBlock = wire.struct<ChangedBlock>({
  position: wire.blockPos,
  block: wire.uint,
});

export interface VoxelBox {
  min: Vec3;
  max: Vec3;
  color: number;
}
const voxelBox = wire.struct<VoxelBox>({
  min: wire.blockPos,
  max: wire.blockPos,
  color: wire.uint,
});

export interface VoxelModel {
  /** As a thing names it. */
  name: string;
  boxes: ReadonlyArray<VoxelBox>;
}
const voxelModel = wire.struct<VoxelModel>({
  name: wire.text,
  boxes: wire.list(voxelBox),
});

export interface StandingInfo {
  /** From 1, or 0 for none. */
  team: number;
  score: number;
  /** The player's three speeds are each multiplied by this. */
  speed: number;
  won: boolean;
  /** In `Roles`. */
  role: number;
  /** The id of the block that the player looks like, or 0. */
  disguise: number;
  /** The disguise has snapped to the grid. */
  settled: boolean;
}
const standingInfo = wire.struct<StandingInfo>({
  team: wire.int,
  score: wire.int,
  speed: wire.double,
  won: wire.bool,
  role: wire.int,
  disguise: wire.uint,
  settled: wire.bool,
});

export interface RoleInfo {
  name: string;
  title: string;
  goal: string;
  hints: ReadonlyArray<string>;
  meterLabel: string;
  player: Movement;
  controls: Controls;
  framing: Framing;
  /** How far off it may point with `Throw`, or 0. */
  aimRange: number;
}
const roleInfo = wire.struct<RoleInfo>({
  name: wire.text,
  title: wire.text,
  goal: wire.text,
  hints: wire.list(wire.text),
  meterLabel: wire.text,
  player: movement,
  controls: wire.oneOf(controlses),
  framing: wire.oneOf(framings),
  aimRange: wire.double,
});

export interface SetScore {
  member: number;
  points: number;
}
const setScore = wire.struct<SetScore>({
  member: wire.uint,
  points: wire.int,
});

export interface SoundFile {
  name: string;
  url: string;
}
const soundFile = wire.struct<SoundFile>({
  name: wire.text,
  url: wire.text,
});

/** Stands in for an extension packet that has not come, or a field that it lacks. */
export const clientDefaults = {
  choosing: { active: false },
  throw: { target: { x: 0, y: 0, z: 0 } },
  restart: {},
  call: { call: "wait" as const },
  ready: { ready: false },
  keepOrder: { locked: false, waitsForReady: false },
  removeMember: { member: 0 },
  rest: {},
};

export const clientExtensionNames = [
  "choosing",
  "throw",
  "restart",
  "call",
  "ready",
  "keep_order",
  "remove_member",
  "rest",
];

export const clientPacket = wire.packets(
  {
    /** A client's first packet. */
    hello: wire.struct({
      version: wire.uint,
    }),
    /** What the player presses for one step. */
    input: wire.struct({
      number: wire.uint,
      teleports: wire.uint,
      moveX: wire.signedByte,
      moveZ: wire.signedByte,
      buttons: wire.byte,
    }),
    /** Answered in the next tick's message. */
    ping: wire.struct({
      stamp: wire.uint,
    }),
    /** Of several in one tick, the last counts. */
    rename: wire.struct({
      name: wire.text,
    }),
    /** From players only, twice a second at most. */
    markSpot: wire.struct({
      position: wire.point,
    }),
    /** The host's choice for the next round. */
    chooseGame: wire.struct({
      game: wire.text,
    }),
    /** From a spectator, it also takes a free seat. */
    rematch: wire.struct({}),
    /** Frees the seat at once. Merely closing the socket holds it. */
    leave: wire.struct({}),
    /** Gives up a seat, or takes a free one. One given up in a round stays so until it ends. */
    spectate: wire.struct({
      watching: wire.bool,
    }),
    /** Whose camera a spectator, or a player who is out, is sent. */
    follow: wire.struct({
      seat: wire.index,
    }),
  },
  {
    /** The host is looking through the games, which holds a rematch back for up to 30 s. */
    choosing: wire.growing(
      {
        active: wire.bool,
      },
      clientDefaults.choosing,
    ),
    /** Throws what the player carries, or points for a role. */
    throw: wire.growing(
      {
        target: wire.point,
      },
      clientDefaults.throw,
    ),
    /** Begins the next round at once. For a lone player, or the host of a private room. */
    restart: wire.growing({}, clientDefaults.restart),
    /** From players only, once a second at most. */
    call: wire.growing(
      {
        call: wire.oneOf(callKinds),
      },
      clientDefaults.call,
    ),
    ready: wire.growing(
      {
        ready: wire.bool,
      },
      clientDefaults.ready,
    ),
    /** For the host of a private room. */
    keepOrder: wire.growing(
      {
        locked: wire.bool,
        waitsForReady: wire.bool,
      },
      clientDefaults.keepOrder,
    ),
    /** Likewise. They stay out of this room. */
    removeMember: wire.growing(
      {
        member: wire.uint,
      },
      clientDefaults.removeMember,
    ),
    /** Until the next input, each step has the last one's buttons and no move. */
    rest: wire.growing({}, clientDefaults.rest),
  },
);

/** Stands in for an extension packet that has not come, or a field that it lacks. */
export const serverDefaults = {
  stageDetails: {
    stillVisibility: 1,
    guardsSleep: true,
    lives: 0,
    catchPriceSeconds: 0,
    parSeconds: 0,
    cageSeconds: 0,
    throwRange: 0,
    guardOutfit: "",
  },
  roomDetails: { heldSeatSeconds: 60 },
  stakes: { livesLeft: 0, catches: 0, wariness: 0, caged: [] },
  objectives: { objectives: [] },
  things: { things: [] },
  night: { darkRange: 0, lanternRadius: 0, lanterns: [] },
  blockHalves: { halves: [] },
  devices: { reach: 0, devices: [] },
  deviceStates: { states: [] },
  blockChanges: { changes: [] },
  scriptDetails: { ranksByScore: false, models: [] },
  standings: { standings: [] },
  sidebar: { lines: [] },
  roles: { roles: [] },
  roomOrder: { locked: false, waitsForReady: false, ready: [], bots: [], event: "" },
  setScores: { round: 0, rounds: 0, lead: 0, scores: [] },
  called: { member: 0, call: "wait" as const },
  gameLooks: { guard: [], sounds: [] },
  verbatim: {},
  lull: {},
};

export const serverExtensionNames = [
  "stage_details",
  "room_details",
  "stakes",
  "objectives",
  "things",
  "night",
  "block_halves",
  "devices",
  "device_states",
  "block_changes",
  "script_details",
  "standings",
  "sidebar",
  "roles",
  "room_order",
  "set_scores",
  "called",
  "game_looks",
  "verbatim",
  "lull",
];

export const serverPacket = wire.packets(
  {
    /** The last packet of a connection. */
    disconnect: wire.struct({
      reason: wire.text,
      message: wire.text,
    }),
    /** The first packet of a connection that is not refused. */
    welcome: wire.struct({
      version: wire.uint,
      member: wire.uint,
      room: wire.text,
      token: wire.text,
    }),
    /** Sent whole whenever any of it changes. */
    roomState: wire.struct({
      code: wire.text,
      nextGame: wire.text,
      isPublic: wire.bool,
      phase: wire.oneOf(phases),
      secondsLeft: wire.uint,
      host: wire.uint,
      members: wire.list(memberInfo),
    }),
    /** What stays the same through a round. Sent on joining, and when the rules change. */
    startGame: wire.struct({
      name: wire.text,
      title: wire.text,
      description: wire.text,
      tickRate: wire.uint,
      stage: stageInfo,
      map: mapInfo,
    }),
    /** A 16 by 16 column. Sections of nothing but air are left out. */
    chunk: wire.struct({
      x: wire.int,
      z: wire.int,
      sections: wire.list(sectionRuns),
    }),
    /** Sets every actor's numbers to 0, so the changes that follow are the whole state. */
    resync: wire.struct({
      round: wire.uint,
      seats: wire.byte,
      guards: wire.uint,
      seat: wire.index,
      focus: wire.index,
    }),
    movePlayer: wire.struct({
      seat: wire.byte,
      changes: wire.numbers(9),
    }),
    moveGuard: wire.struct({
      guard: wire.uint,
      changes: wire.numbers(6),
    }),
    moveCamera: wire.struct({
      seat: wire.byte,
      changes: wire.numbers(6),
    }),
    updateProgress: wire.struct({
      changes: wire.numbers(4),
    }),
    /** The player's exact body after the input that this tick's `EndTick` names. */
    correctMovement: wire.struct({
      position: wire.vec3,
      verticalSpeed: wire.double,
      onGround: wire.bool,
    }),
    gameEvent: wire.struct({
      kind: wire.oneOf(eventKinds),
      player: wire.index,
      guard: wire.index,
      objective: wire.index,
      position: wire.point,
      cause: wire.text,
      sight: wire.optional(sighting),
      noiseMaker: wire.index,
    }),
    playSound: wire.struct({
      name: wire.text,
      position: wire.point,
    }),
    showTitle: wire.struct({
      text: wire.text,
    }),
    /** Ends a tick's packets: the actors' numbers are now the state after it. */
    endTick: wire.struct({
      tick: wire.uint,
      lastInput: wire.uint,
    }),
    /** Sent when a round ends, and again when its rank or a name changes. */
    results: wire.struct({
      outcome: wire.oneOf(outcomes),
      cause: wire.text,
      seconds: wire.double,
      winner: wire.index,
      partySize: wire.uint,
      players: wire.list(playerResult),
      rank: wire.uint,
      replay: wire.text,
    }),
    spotMarked: wire.struct({
      member: wire.uint,
      position: wire.point,
    }),
    announcement: wire.struct({
      text: wire.text,
    }),
    pong: wire.struct({
      stamp: wire.uint,
    }),
  },
  {
    /** Follows each `StartGame`. */
    stageDetails: wire.growing(
      {
        stillVisibility: wire.double,
        guardsSleep: wire.bool,
        lives: wire.int,
        catchPriceSeconds: wire.double,
        parSeconds: wire.double,
        cageSeconds: wire.double,
        throwRange: wire.double,
        guardOutfit: wire.text,
      },
      serverDefaults.stageDetails,
    ),
    /** Follows `Welcome`. */
    roomDetails: wire.growing(
      {
        heldSeatSeconds: wire.double,
      },
      serverDefaults.roomDetails,
    ),
    /** Sent after a `Resync` and on a change, in a game that has stakes. */
    stakes: wire.growing(
      {
        livesLeft: wire.int,
        catches: wire.int,
        wariness: wire.double,
        caged: wire.list(captive),
      },
      serverDefaults.stakes,
    ),
    /** Likewise, in a game whose objectives come in any order. */
    objectives: wire.growing(
      {
        objectives: wire.list(objectiveProgress),
      },
      serverDefaults.objectives,
    ),
    /** Likewise, in a game that has things. Each keeps its index. */
    things: wire.growing(
      {
        things: wire.list(thingInfo),
      },
      serverDefaults.things,
    ),
    /** Follows the `StartGame` of a game that is played in the dark. */
    night: wire.growing(
      {
        darkRange: wire.double,
        lanternRadius: wire.double,
        lanterns: wire.list(wire.vec3),
      },
      serverDefaults.night,
    ),
    /** Follows the `StartGame` of a map with stairs or half blocks. It overrides their `shape`. */
    blockHalves: wire.growing(
      {
        halves: wire.list(wire.byte),
      },
      serverDefaults.blockHalves,
    ),
    /** Follows the `StartGame` of a map that has devices. */
    devices: wire.growing(
      {
        reach: wire.double,
        devices: wire.list(deviceInfo),
      },
      serverDefaults.devices,
    ),
    /** By device. Sent after a `Resync` and on a change. */
    deviceStates: wire.growing(
      {
        states: wire.list(deviceStatus),
      },
      serverDefaults.deviceStates,
    ),
    /** Chunks are always the map's own. A `Resync` undoes all changes, and those that stand follow it. */
    blockChanges: wire.growing(
      {
        changes: wire.list(changedBlock),
      },
      serverDefaults.blockChanges,
    ),
    /** Follows the `StartGame` of a scripted game. */
    scriptDetails: wire.growing(
      {
        ranksByScore: wire.bool,
        models: wire.list(voxelModel),
      },
      serverDefaults.scriptDetails,
    ),
    /** By seat. Sent after a `Resync` and on a change, in a game with a script or roles. */
    standings: wire.growing(
      {
        standings: wire.list(standingInfo),
      },
      serverDefaults.standings,
    ),
    /** Likewise, once a script has set one. */
    sidebar: wire.growing(
      {
        lines: wire.list(wire.text),
      },
      serverDefaults.sidebar,
    ),
    /** Follows the `StartGame` of a game with roles. A player whom the client's role may not know of is absent. */
    roles: wire.growing(
      {
        roles: wire.list(roleInfo),
      },
      serverDefaults.roles,
    ),
    /** Follows each `RoomState`. */
    roomOrder: wire.growing(
      {
        locked: wire.bool,
        waitsForReady: wire.bool,
        ready: wire.list(wire.uint),
        bots: wire.list(wire.uint),
        event: wire.text,
      },
      serverDefaults.roomOrder,
    ),
    /** Follows each `RoomOrder`. */
    setScores: wire.growing(
      {
        round: wire.int,
        rounds: wire.int,
        lead: wire.uint,
        scores: wire.list(setScore),
      },
      serverDefaults.setScores,
    ),
    called: wire.growing(
      {
        member: wire.uint,
        call: wire.oneOf(callKinds),
      },
      serverDefaults.called,
    ),
    /** Follows the `StartGame` of a game that has its own. */
    gameLooks: wire.growing(
      {
        guard: wire.list(voxelBox),
        sounds: wire.list(soundFile),
      },
      serverDefaults.gameLooks,
    ),
    /** The next `Announcement` is an operator's, and is not to be translated. */
    verbatim: wire.growing({}, serverDefaults.verbatim),
    /** This tick changed nothing. More such ticks are left out, but for one in each second. */
    lull: wire.growing({}, serverDefaults.lull),
  },
);
