import type { Vec3 } from "./geometry";
import { firstBlockAlong } from "./ray";
import type { VoxelWorld } from "./voxel_world";

/** The height of the first solid surface at or under a point, or its own where there is none. */
export function floorUnder(world: VoxelWorld, point: Vec3): number {
  const [x, z] = [Math.floor(point.x * 2), Math.floor(point.z * 2)];
  if (!world.isLoaded(x >> 5, z >> 5)) return point.y;
  const { min, max } = world.bounds;
  for (let y = Math.min(Math.floor(point.y * 2), max.y * 2 + 1); y >= min.y * 2; --y) {
    if (world.eighthStopsMovement(x, y, z)) return Math.min((y + 1) / 2, point.y);
  }
  return point.y;
}

/** Where a segment first meets a solid block that is not cut away, at floor level. */
export function floorAlong(
  world: VoxelWorld,
  from: Vec3,
  to: Vec3,
  isCut: (x: number, y: number, z: number) => boolean,
): Vec3 | null {
  let share = 0;
  const block = firstBlockAlong(from, to, (x, y, z, entry) => {
    share = entry;
    return world.isLoaded(x >> 4, z >> 4) && world.solidHeight(x, y, z) > 0 && !isCut(x, y, z);
  });
  if (!block) return null;
  const x = from.x + (to.x - from.x) * share;
  const z = from.z + (to.z - from.z) * share;
  return { x, y: block.y + world.solidHeight(block.x, block.y, block.z), z };
}
