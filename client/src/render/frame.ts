// What the renderer is told. None of it knows of the network or of any one game.
import type { DeviceStatus } from "../world/devices";
import type { Vec3 } from "../world/geometry";
import type { ObjectiveNews } from "../world/objectives";
import type { Target } from "../world/pointing";
import type { CameraDirective, Gait, GuardPose } from "../world/stage";
import { teamNumbered } from "../world/teams";

export interface PlayerFrame {
  /** Chooses the colour, unless `team` does. */
  seat: number;
  /** From 1, or 0 for none. */
  team?: number;
  /** Among the stage's roles. */
  role?: number;
  /** The id of the block that they look like, or 0. */
  disguise?: number;
  /** The disguise has snapped to the grid. */
  settled?: boolean;
  /** Plays against the viewer, who sees them only in plain sight. A replay has no rivals. */
  rival?: boolean;
  /** Among those who lost a round that others won. */
  beaten?: boolean;
  name: string;
  position: Vec3;
  yawDeg: number;
  gait: Gait;
  moving: boolean;
  /** Holding interact at the active objective. */
  working: boolean;
  sheltered: boolean;
  out: boolean;
  /** Caught, and waiting for a friend. */
  caged?: boolean;
  seen: boolean;
  /** From 0 to 1. */
  meter: number;
}

export interface GuardFrame {
  position: Vec3;
  yawDeg: number;
  pose: GuardPose;
}

export interface ThingFrame {
  model: string;
  yaw: number;
  /** Its height in blocks. */
  size: number;
  /** Means nothing while it is carried. */
  position: Vec3;
  state: "resting" | "carried" | "flying" | "gone";
  holder: number | null;
}

/** What a role that points has under its pointer. */
export interface Pointed {
  target: Target;
  inReach: boolean;
}

/** One moment of a round, already interpolated. */
export interface Frame extends ObjectiveNews {
  /** Drives every animation. Hold it still and the picture holds still. */
  timeSeconds: number;
  /** Only those who are present. */
  players: readonly PlayerFrame[];
  /** The players of a recorded run, who are only drawn. */
  ghosts?: readonly PlayerFrame[];
  guards: readonly GuardFrame[];
  /** The player whom the picture is about, who gets the marker and is kept in the frame. */
  focusSeat: number | null;
  /** The player who plays the first guard, and so is not among `players`. */
  guardSeat?: number;
  things: readonly ThingFrame[];
  /** One for each of the stage's. */
  devices: readonly DeviceStatus[];
  /** Of the round, with a fraction. A device's time runs by it. */
  tick: number;
  /** Of the guards. It starts at 0 and has no limit. */
  wariness: number;
  /** The throw that the player is aiming. */
  aim?: { from: Vec3; landing: Vec3 };
  pointed?: Pointed;
  /** Where the guard whom the player plays is turning to. */
  headingDeg?: number;
  over?: boolean;
  won: boolean;
  camera: CameraDirective;
  /** A vertical field of view to use in place of the fitted one, for a free camera. */
  fovDeg?: number;
}

/** Something shown once, from the next frame on. */
export type Effect =
  /** A ring spreads from the place, and guards twitch. */
  | { kind: "noise"; position: Vec3 }
  /** A player points out a spot. */
  | { kind: "ping"; position: Vec3; seat: number }
  /** A bubble over a player. */
  | { kind: "call"; seat: number; text: string }
  /** The player has pointed, or tried to. */
  | ({ kind: "pointed" } & Pointed)
  /** The line from a guard's eye to the player's chest, frozen. Both positions are of the feet. */
  | { kind: "sight_line"; guard: Vec3; player: Vec3; seconds: number };

export interface RenderOptions {
  reducedMotion: boolean;
  /** Draws cones even where the game hides them. */
  showCones: boolean;
  /** Draws a line from each watching guard to each player in his cone, as far as it gets. */
  showSightLines: boolean;
  /** `auto` lowers the resolution while frames come slowly; `full` never does. */
  quality: "auto" | "full";
}

export interface RenderStats {
  /** Of the last frame. */
  drawCalls: number;
  triangles: number;
  /** Parts of the terrain that still wait to be meshed. At 0 the picture is complete. */
  pendingMeshes: number;
  /** Drawn pixels for each CSS pixel. */
  pixelRatio: number;
  fovDeg: number;
}

const seatColors = [0x2f7df6, 0xf0439a, 0xffd02e, 0x9a5cf0, 0x19cfcf, 0xff7a1f, 0xf5f2ea, 0x3b3f58];

/** 0xRRGGBB. */
export function seatColor(seat: number): number {
  return seatColors[Math.abs(seat) % seatColors.length];
}

export function playerColor({ seat, team = 0 }: Pick<PlayerFrame, "seat" | "team">): number {
  return teamNumbered(team)?.color ?? seatColor(seat);
}
