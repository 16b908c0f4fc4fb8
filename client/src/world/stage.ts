// What the picture knows of a game: the protocol's stage, in the names of minigames/stage.hpp.
import type { DeviceInfo, GuardPose, RoleInfo, Sight, StageInfo } from "../protocol/generated";
import type { SoundFile, VoxelBox, VoxelModel } from "../protocol/generated";
import type { Vec3 } from "./geometry";
import type { Night } from "./night";

export type {
  Framing,
  GuardModel,
  GuardPose,
  ObjectiveKind,
  SightMode,
} from "../protocol/generated";
export type { Movement as PlayerSettings } from "../protocol/generated";
export type { ObjectiveInfo as Objective } from "../protocol/generated";
export type { RoleInfo as Role } from "../protocol/generated";
export { guardPoses } from "../protocol/generated";

export interface SightSettings extends Sight {
  /** Missing by day. */
  night?: Night;
}

export interface Stage extends StageInfo {
  sight: SightSettings;
  /** Missing in a map that has none. */
  devices?: readonly DeviceInfo[];
  deviceReach?: number;
  guardOutfit?: string;
  /** Missing where nothing can be thrown. */
  throwRange?: number;
  /** Missing in a built-in game. */
  script?: { ranksByScore: boolean; models: readonly VoxelModel[] };
  /** Missing in a game without roles. */
  roles?: readonly RoleInfo[];
  /** The one that this client plays or watches. Its fields have replaced those of the same names. */
  role?: RoleInfo;
  /** Missing where the built-in model and sounds serve. */
  looks?: { guard: readonly VoxelBox[]; sounds: readonly SoundFile[] };
}

/** A script says which. Of the built-in games, those with roles do. */
export function ranksByScore({ script, roles }: Stage): boolean {
  return script?.ranksByScore ?? roles !== undefined;
}

export const usualPlayerHeight = 1.8;

export const gaits = ["walk", "sprint", "crouch"] as const;
export type Gait = (typeof gaits)[number];

export interface CameraDirective {
  position: Vec3;
  /** The point that it looks at. */
  facing: Vec3;
}

type HudField =
  | "objectiveSeconds"
  | "limitSeconds"
  | "meterFillSeconds"
  | "noisePips"
  | "meterLabel"
  | "goal"
  | "hints";

/** The part of a stage that is drawn. */
export type Scenery = Omit<Stage, HudField>;

export function isWatching(pose: GuardPose): boolean {
  return pose !== "asleep" && pose !== "waking";
}
