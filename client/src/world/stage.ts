// Mirrors minigames/stage.hpp and round_state.hpp. Each list is in the order of its C++ twin.
import type { Vec3 } from "./geometry";

export const guardModels = ["cat", "watchman"] as const;
export const framings = ["subjects", "area"] as const;
export const sightModes = ["binary", "falloff"] as const;
export const objectiveKinds = ["usual", "rope", "key", "vault", "finish"] as const;
export const gaits = ["walk", "sprint", "crouch"] as const;
export const guardPoses = ["asleep", "waking", "calm", "listening", "spotting", "chasing"] as const;

export type GuardModel = (typeof guardModels)[number];
export type Framing = (typeof framings)[number];
export type SightMode = (typeof sightModes)[number];
export type ObjectiveKind = (typeof objectiveKinds)[number];
export type Gait = (typeof gaits)[number];
export type GuardPose = (typeof guardPoses)[number];

/** A player's body and how it moves. A speed or height of 0 takes that move away. */
export interface PlayerSettings {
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

export interface SightSettings {
  fullAngleDeg: number;
  range: number;
  closeRange: number;
  mode: SightMode;
  showCone: boolean;
  eyeHeight: number;
}

export interface Objective {
  position: Vec3;
  kind: ObjectiveKind;
}

export interface CameraDirective {
  position: Vec3;
  /** The point that it looks at. */
  facing: Vec3;
}

/** What the picture needs to know about a game and that stays the same through a round. */
export interface Scenery {
  player: PlayerSettings;
  sight: SightSettings;
  guardModel: GuardModel;
  guardSize: { width: number; height: number };
  objectives: readonly Objective[];
  objectiveReach: number;
  /** The middle of the floor of a hanging cage; ropes run to it. */
  cage: Vec3 | null;
  framing: Framing;
  areaWidth: number;
  areaDepth: number;
}

export interface Stage extends Scenery {
  objectiveSeconds: number;
  limitSeconds: number;
  meterFillSeconds: number;
  noisePips: number;
  meterLabel: string;
  goal: string;
  hints: readonly string[];
}

export function isWatching(pose: GuardPose): boolean {
  return pose !== "asleep" && pose !== "waking";
}
