// Paints what guards see: their cones, and for replays their lines of sight.
import { raised, type Vec3 } from "../../world/geometry";
import { isSeen, judgeSight } from "../../world/sight";
import { isWatching, type Scenery } from "../../world/stage";
import type { VoxelWorld } from "../../world/voxel_world";
import type { GuardFrame } from "../frame";
import { fillStyle } from "../layers";
import type { Moment } from "../moment";
import { lerp } from "../numbers";
import { eyeAboveBadge } from "../overlay/floor_badges";
import { Columns } from "./columns";
import { weightAt, type Patch, type PatchCorner } from "./cone";
import { Sweep } from "./sweep";

const calmColor = 0xffab3d;
/** Amber would pass for lamplight. */
const nightColor = 0xff5d7a;
const rimColor = 0x9c3a12;
const chaseColor = 0xff2a1f;
/** The faintest that a falloff cone gets, so that its edge can still be found. */
const faintAlpha = 0.28;
const fullAlpha = 0.66;

function paintPatches({ marks, stage, scale }: Moment, guard: GuardFrame, patches: Patch[]): void {
  const chasing = guard.pose === "chasing";
  const usualColor = stage.sight.night ? nightColor : calmColor;
  const { batch } = marks.color(chasing ? chaseColor : usualColor);
  const isEven = stage.sight.mode === "binary";
  const [perStripe, perWave] = [1 / (0.9 * scale), 1 / (1.4 * scale)];
  for (const patch of patches) {
    const hatched = patch.exposure === "low_cover" ? fillStyle.hatched : fillStyle.plain;
    const style = hatched + (chasing ? fillStyle.alarm : fillStyle.plain);
    for (let at = 0; at < 4; ++at) {
      const corner = patch.corners[at];
      const { x, y, z, distance } = corner;
      const alpha = isEven
        ? fullAlpha
        : lerp(faintAlpha, fullAlpha, weightAt(stage.sight, guard.yawDeg, patch, corner));
      batch.vertex(x, y, z, alpha, (x + z) * perStripe, distance * perWave, style);
    }
  }
}

/** A dark line along the cone's sides and its far end, so that its shape needs no colour. */
function paintRim({ marks, stage, scale }: Moment, guard: GuardFrame, patches: Patch[]): void {
  const { fullAngleDeg, range, night } = stage.sight;
  const isSide = ({ yawDeg }: PatchCorner) =>
    fullAngleDeg < 360 && Math.abs(yawDeg - guard.yawDeg) > fullAngleDeg / 2 - 1e-6;
  const width = (guard.pose === "chasing" ? 0.24 : 0.12) * scale * Math.max(1, range / scale / 45);
  marks.color(rimColor);
  for (const { corners, exposure } of patches) {
    if (exposure === "close") continue;
    const { 0: nearLeft, 1: farLeft, 2: farRight, 3: nearRight } = corners;
    if (isSide(nearLeft)) marks.stripe(nearLeft, farLeft, width, 0.8);
    if (isSide(nearRight)) marks.stripe(nearRight, farRight, width, 0.8);
    const isEnd = farLeft.distance > range - 1e-6 || farLeft.distance === night?.darkRange;
    if (isEnd) marks.stripe(farLeft, farRight, width, 0.8);
  }
}

function paintCloseRing({ marks, stage, scale }: Moment, guard: GuardFrame): void {
  const dashes = 24;
  marks.color(isWatching(guard.pose) ? rimColor : 0xfff6dc);
  for (let dash = 0; dash < dashes && stage.sight.closeRange > 0; ++dash) {
    const [from, to] = [dash / dashes, (dash + 0.6) / dashes];
    marks.ring(guard.position, stage.sight.closeRange, 0.28 * scale, 0.85, from, to);
  }
}

/** Red where a player is seen; pale, and ending at the block in the way, where cover saves them. */
export function paintSightLines(moment: Moment): void {
  const { frame, stage, world, overAll, scale, cutaway } = moment;
  for (const guard of frame.guards.filter(({ pose }) => isWatching(pose))) {
    const eye = raised(guard.position, stage.sight.eyeHeight);
    for (const { position, gait } of frame.players.filter(
      ({ out, sheltered }) => !out && !sheltered,
    )) {
      const chest = gait === "crouch" ? stage.player.crouchChestHeight : stage.player.chestHeight;
      const verdict = judgeSight(world, stage.sight, guard.position, guard.yawDeg, position, chest);
      if (verdict.blocker) {
        if (!cutaway.shows(guard.position) || !cutaway.shows(position)) continue;
        const { x, y, z } = verdict.blocker;
        const middle: Vec3 = { x: x + 0.5, y: y + 0.5, z: z + 0.5 };
        overAll.color(0xffffff).band(eye, middle, 0.14 * scale, 0.75);
      } else if (isSeen(verdict.rule)) {
        overAll.color(chaseColor).band(eye, raised(position, chest), 0.24 * scale, 0.9);
      }
    }
  }
}

function isOnShownFloor({ cutaway }: Moment, { corners: { 0: near, 2: far } }: Patch): boolean {
  return !cutaway.isAbove({ x: (near.x + far.x) / 2, y: near.y, z: (near.z + far.z) / 2 });
}

/** A cone that is not drawn, or is mostly on another storey, is worked out less often. */
const unseenRefreshSeconds = 0.1;

export class Cones {
  private readonly columns: Columns;
  private readonly sweeps: Sweep[] = [];

  constructor(world: VoxelWorld, stage: Scenery) {
    this.columns = new Columns(world, stage.player.height);
  }

  /** New cones get about `budgetMs`, except after a cut. */
  paint(moment: Moment, budgetMs: number): void {
    const { cutaway, overlay } = moment;
    this.follow(moment, budgetMs);
    moment.frame.guards.forEach((guard, index) => {
      if (isWatching(guard.pose)) {
        const { patches: all, gazeDeg: yawDeg } = this.sweeps[index];
        const patches = cutaway.cutsAny
          ? all.filter((patch) => isOnShownFloor(moment, patch))
          : all;
        paintPatches(moment, { ...guard, yawDeg }, patches);
        paintRim(moment, { ...guard, yawDeg }, patches);
        // A guard who is cut away may still look down from a gallery or a stair.
        if (patches.length > 0 && cutaway.isAbove(guard.position)) {
          overlay.put(eyeAboveBadge, overlay.shot.project(guard.position));
        }
      }
      if (cutaway.shows(guard.position)) paintCloseRing(moment, guard);
    });
  }

  /** A sleeper's cone is worked out too, so that it is there when he wakes. */
  private follow({ stage, cutaway, frame, elapsedSeconds }: Moment, budgetMs: number): void {
    const { player, sight } = stage;
    const { columns, sweeps } = this;
    const { topStoreyY } = cutaway;
    const isCut = elapsedSeconds === Infinity;
    const deadlineMs = performance.now() + budgetMs;
    const oldestFirst = frame.guards
      .map((guard, index) => ({ guard, sweep: (sweeps[index] ??= new Sweep()) }))
      .sort((a, b) => b.sweep.ageSeconds - a.sweep.ageSeconds || 0);
    for (const { guard, sweep } of oldestFirst) {
      const { position, yawDeg } = guard;
      const isWanted = isWatching(guard.pose);
      const isLate = () => !(isCut && isWanted) && performance.now() > deadlineMs;
      if (isCut) sweep.forget();
      sweep.ageSeconds += elapsedSeconds;
      if ((isWanted && cutaway.shows(position)) || sweep.ageSeconds >= unseenRefreshSeconds)
        sweep.follow({ player, sight, position, columns, topStoreyY }, yawDeg, isLate);
    }
  }
}
