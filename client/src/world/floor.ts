import type { Vec3 } from "./geometry";
import { firstBlockAlong } from "./ray";
import type { VoxelWorld } from "./voxel_world";

/** The height of the first solid surface at or under a point, or its own where there is none. */
export function floorUnder(world: VoxelWorld, point: Vec3): number {
  const x = Math.floor(point.x);
  const z = Math.floor(point.z);
  if (!world.isLoaded(x >> 4, z >> 4)) return point.y;
  for (let y = Math.min(Math.floor(point.y), world.bounds.max.y); y >= world.bounds.min.y; --y) {
    const height = world.solidHeight(x, y, z);
    if (height > 0) return Math.min(y + height, point.y);
  }
  return point.y;
}

/** Where a segment first meets a solid block that is no higher than `ceilingY`, at floor level. */
export function floorAlong(world: VoxelWorld, from: Vec3, to: Vec3, ceilingY: number): Vec3 | null {
  let share = 0;
  const block = firstBlockAlong(from, to, (x, y, z, entry) => {
    share = entry;
    return y < ceilingY && world.isLoaded(x >> 4, z >> 4) && world.solidHeight(x, y, z) > 0;
  });
  if (!block) return null;
  const x = from.x + (to.x - from.x) * share;
  const z = from.z + (to.z - from.z) * share;
  return { x, y: block.y + world.solidHeight(block.x, block.y, block.z), z };
}
