// What a guard sees along one heading. Seen from the side, every block hides a range of slopes
// from his eye, so one walk outward settles every distance exactly.
import { directionOf, type Vec3 } from "../../world/geometry";
import { visibleStretches, type Night } from "../../world/night";
import { exitOf, firstCell } from "../../world/ray";
import type { Scenery } from "../../world/stage";
import { unloaded, type Column, type Columns } from "./columns";

/** `close`: seen whatever the gaze. `open`: seen. `low_cover`: seen unless crouching. */
export type Exposure = "close" | "open" | "low_cover";

/** A stretch of floor, by its distances from the guard in the x/z plane. */
export interface Span {
  near: number;
  far: number;
  floorY: number;
  exposure: Exposure;
}

export interface Lookout extends Pick<Scenery, "player" | "sight"> {
  columns: Columns;
  position: Vec3;
  /** Of the map's highest storey, up to which every floor is in play. */
  topStoreyY: number;
}

/** Ranges of slopes, each as a low and a high one after the other. The high one is left out. */
type Slopes = number[];

const tiny = 1e-7;

/** The equal columns along a heading, outward: each stretch ends where the next begins. */
interface Stretch {
  column: Column;
  near: number;
  far: number;
}

/** As `firstBlockAlong` goes, in two dimensions: a cone has tens of thousands of these steps. */
function stretchesAlong({ columns, position }: Lookout, yawDeg: number, reach: number): Stretch[] {
  const way = directionOf(yawDeg);
  const fromX = position.x * columns.perBlock;
  const fromZ = position.z * columns.perBlock;
  const lengthX = (position.x + way.x * reach) * columns.perBlock - fromX;
  const lengthZ = (position.z + way.z * reach) * columns.perBlock - fromZ;
  let x = firstCell(fromX, lengthX) | 0;
  let z = firstCell(fromZ, lengthZ) | 0;
  let exitX = exitOf(x, fromX, lengthX);
  let exitZ = exitOf(z, fromZ, lengthZ);
  let last = { column: columns.at(x, z), near: tiny, far: reach };
  const stretches = [last];
  while (last.column !== unloaded && (exitX < 1 || exitZ < 1)) {
    const entry = Math.min(exitX, exitZ);
    if (exitX === entry) exitX = exitOf((x += lengthX > 0 ? 1 : -1), fromX, lengthX);
    else exitZ = exitOf((z += lengthZ > 0 ? 1 : -1), fromZ, lengthZ);
    const column = columns.at(x, z);
    if (column === last.column) continue;
    last.far = Math.max(last.near, entry * reach);
    stretches.push((last = { column, near: last.far, far: reach }));
  }
  return stretches;
}

/** Leaves out floors that are far above the guard, such as treetops and the tops of walls. */
function isInPlay({ position, sight, player, topStoreyY }: Lookout, floorY: number): boolean {
  return floorY <= Math.max(topStoreyY, position.y + sight.eyeHeight + 2 * player.jumpHeight);
}

function closeRadius({ position, sight }: Lookout, floorY: number): number {
  return Math.sqrt(Math.max(0, sight.closeRange ** 2 - (floorY - position.y) ** 2));
}

function addSpan(spans: Span[], span: Span): void {
  if (span.far - span.near < tiny) return;
  for (let index = spans.length - 1; index >= 0; --index) {
    const last = spans[index];
    if (last.floorY !== span.floorY) continue;
    if (last.exposure !== span.exposure || span.near - last.far > 2 * tiny) break;
    last.far = span.far;
    return;
  }
  spans.push(span);
}

function hide(hidden: Slopes, low: number, high: number): void {
  for (let at = hidden.length - 2; at >= 0; at -= 2) {
    if (hidden[at] > high || hidden[at + 1] < low) continue;
    low = Math.min(low, hidden[at]);
    high = Math.max(high, hidden[at + 1]);
    hidden[at] = hidden[hidden.length - 2];
    hidden[at + 1] = hidden[hidden.length - 1];
    hidden.pop();
    hidden.pop();
  }
  hidden.push(low, high);
}

/** A chest at one height inside a stretch, which earlier blocks may hide, or the stretch's own. */
class Chest {
  private readonly slopes: Slopes = [];
  private count = 0;
  private rise = 0;

  place(hidden: Slopes, { column: { opaque }, near }: Stretch, eyeY: number, chestY: number): void {
    const { slopes } = this;
    let count = 0;
    for (; count < hidden.length; ++count) slopes[count] = hidden[count];
    for (let at = 0; at < opaque.length; at += 2) {
      slopes[count++] = opaque[at] >= chestY ? (opaque[at] - eyeY) / near : -Infinity;
      slopes[count++] = opaque[at + 1] <= chestY ? (opaque[at + 1] - eyeY) / near : Infinity;
    }
    this.count = count;
    this.rise = chestY - eyeY;
  }

  isHiddenAt(distance: number): boolean {
    const slope = this.rise / distance;
    for (let at = 0; at < this.count; at += 2) {
      if (this.slopes[at] <= slope && slope < this.slopes[at + 1]) return true;
    }
    return false;
  }

  /** The nearest distance past `from` at which that may change, or else `to`. */
  nextEdge(from: number, to: number): number {
    for (let at = 0; at < this.count; ++at) {
      const edge = this.rise / this.slopes[at];
      if (edge > from && edge < to) to = edge;
    }
    return to;
  }
}

const standing = new Chest();
const crouching = new Chest();

function partsNotDark(spans: Span[], night: Night, guard: Vec3, yawDeg: number): Span[] {
  const litByFloor = new Map<number, [number, number][]>();
  const parts: Span[] = [];
  for (const { floorY, exposure, near: from, far: to } of spans) {
    const lit = litByFloor.get(floorY) ?? visibleStretches(night, guard, yawDeg, floorY);
    litByFloor.set(floorY, lit);
    for (const stretch of lit) {
      const near = Math.max(stretch[0], from);
      const far = Math.min(stretch[1], to);
      if (far - near >= tiny) parts.push({ near, far, floorY, exposure });
    }
  }
  return parts;
}

/** The floor inside close range along a heading. */
export function closeSpans(lookout: Lookout, yawDeg: number): Span[] {
  const spans: Span[] = [];
  for (const stretch of stretchesAlong(lookout, yawDeg, lookout.sight.closeRange)) {
    for (const floorY of stretch.column.floors) {
      const far = Math.min(stretch.far, closeRadius(lookout, floorY));
      if (isInPlay(lookout, floorY))
        addSpan(spans, { near: stretch.near, far, floorY, exposure: "close" });
    }
  }
  return spans;
}

/** The floor beyond close range on which a standing player is seen, if the gaze covers it. */
export function sightSpans(lookout: Lookout, yawDeg: number): Span[] {
  const { player, sight, position } = lookout;
  const eyeY = position.y + sight.eyeHeight;
  const lowChest = player.crouchSpeed > 0 ? player.crouchChestHeight : player.chestHeight;
  const hidden: Slopes = [];
  const spans: Span[] = [];
  for (const stretch of stretchesAlong(lookout, yawDeg, sight.range)) {
    const { column, near: start, far: end } = stretch;
    for (const floorY of column.floors) {
      const from = Math.max(start, closeRadius(lookout, floorY));
      if (from >= end || !isInPlay(lookout, floorY)) continue;
      standing.place(hidden, stretch, eyeY, floorY + player.chestHeight);
      crouching.place(hidden, stretch, eyeY, floorY + lowChest);
      for (let near = from, far; near < end; near = far) {
        far = crouching.nextEdge(near, standing.nextEdge(near, end));
        if (standing.isHiddenAt((near + far) / 2)) continue;
        const exposure = crouching.isHiddenAt((near + far) / 2) ? "low_cover" : "open";
        addSpan(spans, { near, far, floorY, exposure });
      }
    }
    for (let at = 0; at < column.opaque.length; at += 2) {
      const below = column.opaque[at] - eyeY;
      const above = column.opaque[at + 1] - eyeY;
      hide(hidden, Math.min(below / start, below / end), Math.max(above / start, above / end));
    }
  }
  return sight.night ? partsNotDark(spans, sight.night, position, yawDeg) : spans;
}
