// What a guard sees along one heading. Seen from the side, every block hides a range of slopes
// from his eye, so one walk outward settles every distance exactly.
import { directionOf, scaled, type Vec3 } from "../../world/geometry";
import { visibleStretches, type Night } from "../../world/night";
import { firstBlockAlong } from "../../world/ray";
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

/** Slopes from `low` up to but without `high`. */
interface Slopes {
  low: number;
  high: number;
}

const tiny = 1e-7;

/** Visits each stretch of equal columns, outward. */
function walk(
  { columns, position }: Lookout,
  yawDeg: number,
  reach: number,
  visit: (column: Column, near: number, far: number) => void,
): void {
  const way = directionOf(yawDeg);
  const from = { x: position.x, y: 0, z: position.z };
  const to = { x: from.x + way.x * reach, y: 0, z: from.z + way.z * reach };
  let current: Column | undefined;
  let near = tiny;
  firstBlockAlong(
    scaled(from, columns.perBlock),
    scaled(to, columns.perBlock),
    (x, _y, z, entry) => {
      const column = columns.at(x, z);
      if (current && column !== current) {
        const far = Math.max(near, entry * reach);
        visit(current, near, far);
        near = far;
      }
      current = column;
      return column === unloaded;
    },
  );
  if (current) visit(current, near, reach);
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

function hide(hidden: Slopes[], low: number, high: number): void {
  const joined = { low, high };
  for (let index = hidden.length - 1; index >= 0; --index) {
    const other = hidden[index];
    if (other.low > joined.high || other.high < joined.low) continue;
    joined.low = Math.min(joined.low, other.low);
    joined.high = Math.max(joined.high, other.high);
    hidden[index] = hidden[hidden.length - 1];
    hidden.pop();
  }
  hidden.push(joined);
}

/** The slopes at which a chest inside a stretch is hidden: by earlier blocks, or by its own. */
function hiddenAt(hidden: Slopes[], column: Column, near: number, eyeY: number, chestY: number) {
  const slopes = hidden.slice();
  for (const [bottom, top] of column.opaque) {
    const low = bottom >= chestY ? (bottom - eyeY) / near : -Infinity;
    slopes.push({ low, high: top <= chestY ? (top - eyeY) / near : Infinity });
  }
  const rise = chestY - eyeY;
  return {
    covers: (distance: number) =>
      slopes.some(({ low, high }) => low <= rise / distance && rise / distance < high),
    /** Adds the distances between `from` and `to` at which `covers` may change. */
    addEdges(edges: number[], from: number, to: number) {
      for (const { low, high } of slopes) {
        if (rise / low > from && rise / low < to) edges.push(rise / low);
        if (rise / high > from && rise / high < to) edges.push(rise / high);
      }
    },
  };
}

function partsNotDark(spans: Span[], night: Night, guard: Vec3, yawDeg: number): Span[] {
  return spans
    .flatMap((span) =>
      visibleStretches(night, guard, yawDeg, span.floorY).map(([near, far]) => ({
        ...span,
        near: Math.max(near, span.near),
        far: Math.min(far, span.far),
      })),
    )
    .filter(({ near, far }) => far - near >= tiny);
}

/** The floor inside close range along a heading. */
export function closeSpans(lookout: Lookout, yawDeg: number): Span[] {
  const spans: Span[] = [];
  walk(lookout, yawDeg, lookout.sight.closeRange, (column, near, end) => {
    for (const floorY of column.floors) {
      const far = Math.min(end, closeRadius(lookout, floorY));
      if (isInPlay(lookout, floorY)) addSpan(spans, { near, far, floorY, exposure: "close" });
    }
  });
  return spans;
}

/** The floor beyond close range on which a standing player is seen, if the gaze covers it. */
export function sightSpans(lookout: Lookout, yawDeg: number): Span[] {
  const { player, sight, position } = lookout;
  const eyeY = position.y + sight.eyeHeight;
  const lowChest = player.crouchSpeed > 0 ? player.crouchChestHeight : player.chestHeight;
  const hidden: Slopes[] = [];
  const spans: Span[] = [];
  walk(lookout, yawDeg, sight.range, (column, start, end) => {
    for (const floorY of column.floors) {
      const from = Math.max(start, closeRadius(lookout, floorY));
      if (from >= end || !isInPlay(lookout, floorY)) continue;
      const standing = hiddenAt(hidden, column, start, eyeY, floorY + player.chestHeight);
      const crouching = hiddenAt(hidden, column, start, eyeY, floorY + lowChest);
      const edges = [from, end];
      standing.addEdges(edges, from, end);
      crouching.addEdges(edges, from, end);
      if (edges.length > 2) edges.sort((a, b) => a - b);
      for (let index = 1; index < edges.length; ++index) {
        const [near, far] = [edges[index - 1], edges[index]];
        if (standing.covers((near + far) / 2)) continue;
        const exposure = crouching.covers((near + far) / 2) ? "low_cover" : "open";
        addSpan(spans, { near, far, floorY, exposure });
      }
    }
    for (const [bottom, top] of column.opaque) {
      const [below, above] = [bottom - eyeY, top - eyeY];
      hide(hidden, Math.min(below / start, below / end), Math.max(above / start, above / end));
    }
  });
  return sight.night ? partsNotDark(spans, sight.night, position, yawDeg) : spans;
}
