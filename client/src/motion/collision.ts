// The port of world/collision.cpp. Keep the order of its arithmetic: the results are bit for bit.
import { scaled, type BlockBox, type Vec3 } from "../world/geometry";
import type { VoxelWorld } from "../world/voxel_world";

/** An upright box with a square base. Its position is the centre of that base. */
export interface BodySize {
  width: number;
  height: number;
}

type Axis = keyof Vec3;
type Solids = Pick<VoxelWorld, "bounds" | "solidHeight">;

// An overlap thinner than this is only touching. It absorbs the rounding of `wall - width / 2`.
const skin = 1e-7;

function cellsOf({ width, height }: BodySize, { x, y, z }: Vec3): BlockBox {
  const first = (low: number) => Math.floor(low + skin);
  const last = (high: number) => Math.floor(high - skin);
  return {
    min: { x: first(x - width / 2), y: first(y), z: first(z - width / 2) },
    max: { x: last(x + width / 2), y: last(y + height), z: last(z + width / 2) },
  };
}

/** The height of the highest solid surface in `cells`, of those no higher than `ceiling`. */
function highestTop(world: Solids, cells: BlockBox, ceiling: number): number | null {
  for (let y = cells.max.y; y >= cells.min.y; --y) {
    let tallest = 0;
    for (let z = cells.min.z; z <= cells.max.z; ++z) {
      for (let x = cells.min.x; x <= cells.max.x; ++x) {
        const height = world.solidHeight(x, y, z);
        if (y + height <= ceiling) tallest = Math.max(tallest, height);
      }
    }
    if (tallest > 0) return y + tallest;
  }
  return null;
}

/** The first block face or bound that the leading side of `layer` meets on its way to `goal`. */
function faceAhead(
  world: Solids,
  layer: BlockBox,
  feetY: number,
  axis: Axis,
  goal: number,
  step: number,
): number | null {
  const { min, max } = world.bounds;
  for (let cell = (step > 0 ? layer.max[axis] : layer.min[axis]) + step; ; cell += step) {
    const face = step > 0 ? cell : cell + 1;
    if ((goal - face) * step <= 0) return null;
    if (step > 0 ? cell > max[axis] : cell < min[axis]) return face;
    layer.min[axis] = layer.max[axis] = cell;
    const top = highestTop(world, layer, layer.max.y + 1);
    if (top !== null && top > feetY + skin) return face;
  }
}

function floorBelow(world: Solids, cells: BlockBox, feetY: number, goal: number) {
  const bottom = world.bounds.min.y;
  cells.max.y = cells.min.y;
  cells.min.y = Math.max(Math.floor(goal - skin), bottom);
  const floor = highestTop(world, cells, feetY + skin) ?? bottom;
  return floor < goal ? null : floor;
}

function sweepCells(
  world: Solids,
  size: BodySize,
  feet: Vec3,
  axis: Axis,
  distance: number,
): boolean {
  const cells = cellsOf(size, feet);
  let stop: number | null;
  let lead = 0; // From the feet to the side that goes first.
  if (axis === "y" && distance < 0) {
    stop = floorBelow(world, cells, feet.y, feet.y + distance);
  } else {
    const step = distance > 0 ? 1 : -1;
    lead = axis === "y" ? size.height : (step * size.width) / 2;
    stop = faceAhead(world, cells, feet.y, axis, feet[axis] + lead + distance, step);
  }
  feet[axis] = stop === null ? feet[axis] + distance : stop - lead;
  return stop !== null;
}

/** The world at twice the size, in which each eighth of a block is a whole cell. */
function doubled(world: VoxelWorld): Solids {
  const { min, max } = world.bounds;
  return {
    bounds: { min: scaled(min, 2), max: { x: max.x * 2 + 1, y: max.y * 2 + 1, z: max.z * 2 + 1 } },
    solidHeight: (x, y, z) => Number(world.eighthStopsMovement(x, y, z)),
  };
}

/**
 * Moves `feet` along one axis until it has gone `distance` or meets a block or the bounds, and says
 * whether it was stopped. Blocks that the body already overlaps do not hold it.
 */
export function sweep(
  world: VoxelWorld,
  size: BodySize,
  feet: Vec3,
  axis: Axis,
  distance: number,
): boolean {
  if (distance === 0) return false;
  if (!world.hasHalves) return sweepCells(world, size, feet, axis, distance);
  const doubleSize = { width: size.width * 2, height: size.height * 2 };
  const doubleFeet = scaled(feet, 2);
  const stopped = sweepCells(doubled(world), doubleSize, doubleFeet, axis, distance * 2);
  feet[axis] = doubleFeet[axis] / 2;
  return stopped;
}
