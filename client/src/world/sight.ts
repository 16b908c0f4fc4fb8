// The port of minigames/stealth/judge_sight.cpp. It is for display only: the server alone decides.
import type { SightRule } from "../protocol/generated";
import {
  distanceBetween,
  flatDistance,
  raised,
  turnBetween,
  wayBetween,
  yawOf,
  type Vec3,
} from "./geometry";
import { isLit } from "./night";
import { sightBlocker } from "./ray";
import type { SightSettings } from "./stage";
import type { VoxelWorld } from "./voxel_world";

export type { SightRule };

/** A measure that the deciding rule did not need is left at 0. */
export interface SightVerdict {
  rule: SightRule;
  weight: number;
  /** In 3D for close range, else in the x/z plane. */
  distance: number;
  offsetDeg: number;
  blocker: Vec3 | null;
}

// The cone's edges belong to it, even when rounding puts a point a hair outside.
const edgeTolerance = 1e-9;

export function isSeen(rule: SightRule): boolean {
  return rule === "close_range" || rule === "in_view";
}

/** The weight of a player who is inside the cone and in the open. */
export function weightInView(sight: SightSettings, offsetDeg: number, distance: number): number {
  if (sight.mode === "binary") return 1;
  const sideways = Math.max(0, 1 - offsetDeg / (sight.fullAngleDeg / 2));
  return sideways * Math.max(0, 1 - distance / sight.range);
}

/** Close range, then the dark and the cone, then the line from eye to chest. */
export function judgeSight(
  world: VoxelWorld,
  sight: SightSettings,
  guard: Vec3,
  gazeDeg: number,
  player: Vec3,
  chestHeight: number,
): SightVerdict {
  const unseen = { weight: 0, offsetDeg: 0, blocker: null };
  const gap = distanceBetween(guard, player);
  if (gap < sight.closeRange) return { ...unseen, rule: "close_range", weight: 1, distance: gap };

  const distance = flatDistance(guard, player);
  const { night } = sight;
  const range =
    night && !isLit(night, player) ? Math.min(night.darkRange, sight.range) : sight.range;
  if (distance > range + edgeTolerance) return { ...unseen, rule: "out_of_range", distance };

  const bearingDeg = yawOf(wayBetween(guard, player));
  const offsetDeg = distance === 0 ? 0 : Math.abs(turnBetween(gazeDeg, bearingDeg));
  if (offsetDeg > sight.fullAngleDeg / 2 + edgeTolerance) {
    return { ...unseen, rule: "outside_cone", distance, offsetDeg };
  }

  const blocker = sightBlocker(world, raised(guard, sight.eyeHeight), raised(player, chestHeight));
  if (blocker) return { rule: "blocked", weight: 0, distance, offsetDeg, blocker };
  const weight = weightInView(sight, offsetDeg, distance);
  return { rule: "in_view", weight, distance, offsetDeg, blocker: null };
}
