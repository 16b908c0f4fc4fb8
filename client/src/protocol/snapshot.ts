// Turns actors' whole numbers, laid out as in protocol/declaration, into what they stand for.
import { type BlockChanges, noChanges } from "../world/block_changes";
import { type Vec3 } from "../world/geometry";
import { type CameraDirective, type Gait, type GuardPose, guardPoses } from "../world/stage";
import { type ObjectiveStatus, playerFlags as flag } from "./generated";
import { outcomes, type Packet, unitsPerBlock } from "./packets";
import { nameAt } from "./wire";

const gazeUnitsPerDegree = 128;
const unitsPerWhole = 1000;

export interface PlayerView {
  seat: number;
  position: Vec3;
  yawDeg: number;
  gait: Gait;
  moving: boolean;
  onGround: boolean;
  working: boolean;
  sheltered: boolean;
  out: boolean;
  seen: boolean;
  /** The guard who sees them best. */
  seenBy: number | null;
  /** From 0 to 1. */
  meter: number;
  teleports: number;
  catches: number;
}

export interface GuardView {
  position: Vec3;
  yawDeg: number;
  pose: GuardPose;
  noiseCount: number;
}

export interface Progress {
  objectivesDone: number;
  /** Of the active objective, from 0 to 1. */
  objectiveProgress: number;
  outcome: (typeof outcomes)[number];
  winner: number | null;
}

export interface ObjectiveView {
  /** A closed one is not in play yet. */
  state: ObjectiveStatus;
  /** From 0 to 1. */
  progress: number;
}

/** The parts of the state that only some games have. */
export interface Extras {
  stakes: Packet<"stakes"> | null;
  /** One for each of the stage's, or none where they come in order. */
  objectives: readonly ObjectiveView[];
  things: Packet<"things">["things"];
  /** One for each of the stage's. */
  devices: Packet<"deviceStates">["states"];
  changedBlocks: BlockChanges;
  /** By seat, in a game with a script or roles. */
  standings: Packet<"standings">["standings"];
  sidebar: readonly string[];
}

export const noExtras: Extras = {
  stakes: null,
  objectives: [],
  things: [],
  devices: [],
  changedBlocks: noChanges,
  standings: [],
  sidebar: [],
};

export function objectivesOf({ objectives }: Packet<"objectives">): ObjectiveView[] {
  return objectives.map(({ state, progress }) => ({ state, progress: progress / unitsPerWhole }));
}

/** The whole state after one tick. It is never changed, so it can be kept to interpolate. */
export interface Snapshot extends Progress, Extras {
  /** Counts the room's rounds. */
  round: number;
  /** Of the round. It stands still through the countdown and the results. */
  tick: number;
  /** This client's own seat, or null for a spectator. */
  seat: number | null;
  /** Whose camera `camera` is. */
  focus: number | null;
  /** Only those who are present. */
  players: readonly PlayerView[];
  guards: readonly GuardView[];
  camera: CameraDirective | null;
  /** By seat. A live client is sent only that of `focus`; a recording may hold them all. */
  cameras: readonly (CameraDirective | null)[];
  /** The newest of this client's inputs that the server has dealt with. */
  lastInput: number;
  /** The player's exact body after `lastInput`: set it, then play the later inputs again. */
  correction: Packet<"correctMovement"> | null;
  /** It stands until the next one, which may be a second away. */
  lull: boolean;
}

function positionOf(x: number, y: number, z: number): Vec3 {
  return { x: x / unitsPerBlock, y: y / unitsPerBlock, z: z / unitsPerBlock };
}

/** One view, or none for an empty seat. */
export function playersOf(numbers: readonly number[], seat: number): PlayerView[] {
  const [x, z, yawDeg, meter, y, flags, seenBy, teleports, catches] = numbers;
  const is = (bit: number) => (flags & bit) !== 0;
  if (!is(flag.present)) return [];
  const player: PlayerView = {
    seat,
    position: positionOf(x, y, z),
    yawDeg,
    gait: is(flag.crouching) ? "crouch" : is(flag.sprinting) ? "sprint" : "walk",
    moving: is(flag.moving),
    onGround: is(flag.onGround),
    working: is(flag.working),
    sheltered: is(flag.sheltered),
    out: is(flag.out),
    seen: is(flag.seen),
    seenBy: seenBy > 0 ? seenBy - 1 : null,
    meter: meter / unitsPerWhole,
    teleports,
    catches,
  };
  return [player];
}

export function guardOf([x, z, gaze, y, pose, noiseCount]: readonly number[]): GuardView {
  return {
    position: positionOf(x, y, z),
    yawDeg: gaze / gazeUnitsPerDegree,
    pose: nameAt(guardPoses, pose),
    noiseCount,
  };
}

export function cameraOf(numbers: readonly number[]): CameraDirective | null {
  if (numbers.every((number) => number === 0)) return null;
  const [x, y, z, facingX, facingY, facingZ] = numbers;
  return { position: positionOf(x, y, z), facing: positionOf(facingX, facingY, facingZ) };
}

export function progressOf([progress, done, outcome, winner]: readonly number[]): Progress {
  return {
    objectivesDone: done,
    objectiveProgress: progress / unitsPerWhole,
    outcome: nameAt(outcomes, outcome),
    winner: winner > 0 ? winner - 1 : null,
  };
}
