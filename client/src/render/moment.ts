import type { ChangedBlock } from "../protocol/generated";
import type { Scenery } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import type { Cutaway } from "./cutaway";
import type { Boxes } from "./figures/boxes";
import type { Frame } from "./frame";
import type { Marks } from "./marks";
import { easedShare } from "./numbers";
import type { Overlay } from "./overlay/overlay";

/** What each part of the picture is given to draw one frame with. */
export interface Moment {
  /** Its lanterns include the lights that burn. */
  stage: Scenery;
  world: VoxelWorld;
  /** The blocks that have turned to air since the last frame, as they were. */
  vanished: readonly ChangedBlock[];
  cutaway: Cutaway;
  frame: Frame;
  tickRate: number;
  /** A player's height over the usual 1.8 blocks. Props and marks are sized by it. */
  scale: number;
  /** Since the last frame. Infinite at a cut, so that whatever eases lands at once. */
  elapsedSeconds: number;
  /** Drives motion that is only for show, and stands still under reduced motion. */
  idleSeconds: number;
  reducedMotion: boolean;
  figures: Boxes;
  /** Show as silhouettes behind cover. */
  players: Boxes;
  ghosts: Boxes;
  marks: Marks;
  /** Not hidden by anything. */
  overAll: Marks;
  overlay: Overlay;
}

/** Moves each number of `current` toward its twin in `target`. */
export function easeToward<Key extends string>(
  current: Record<Key, number>,
  target: Record<Key, number>,
  ratePerSecond: number,
  { elapsedSeconds }: Moment,
): void {
  const share = easedShare(ratePerSecond, elapsedSeconds);
  for (const key in current) current[key] += (target[key] - current[key]) * share;
}
