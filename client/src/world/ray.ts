import { scaled, type Vec3 } from "./geometry";
import type { VoxelWorld } from "./voxel_world";

export function firstCell(start: number, length: number): number {
  const cell = Math.floor(start);
  return length < 0 && cell === start ? cell - 1 : cell;
}

/** The share of the segment at which it leaves `cell`. */
export function exitOf(cell: number, start: number, length: number): number {
  return length === 0 ? 1 : ((length > 0 ? cell + 1 : cell) - start) / length;
}

/**
 * The port of world/ray.hpp. Offers `stops` each block that the segment passes through, once and
 * in order, with the share of the segment at which it is entered, and returns the first that it
 * accepts. Ties step x, then y, then z.
 */
export function firstBlockAlong(
  from: Vec3,
  to: Vec3,
  stops: (x: number, y: number, z: number, entry: number) => boolean,
): Vec3 | null {
  const lengthX = to.x - from.x;
  const lengthY = to.y - from.y;
  const lengthZ = to.z - from.z;
  if (!Number.isFinite(lengthX + lengthY + lengthZ)) return null;
  let x = firstCell(from.x, lengthX);
  let y = firstCell(from.y, lengthY);
  let z = firstCell(from.z, lengthZ);
  let exitX = exitOf(x, from.x, lengthX);
  let exitY = exitOf(y, from.y, lengthY);
  let exitZ = exitOf(z, from.z, lengthZ);
  let entry = 0;
  while (!stops(x, y, z, entry)) {
    entry = Math.min(exitX, exitY, exitZ);
    if (entry >= 1) return null;
    if (exitX === entry) {
      x += Math.sign(lengthX);
      exitX = exitOf(x, from.x, lengthX);
    } else if (exitY === entry) {
      y += Math.sign(lengthY);
      exitY = exitOf(y, from.y, lengthY);
    } else {
      z += Math.sign(lengthZ);
      exitZ = exitOf(z, from.z, lengthZ);
    }
  }
  return { x, y, z };
}

/** The first block between two points that stops sight. */
export function sightBlocker(world: VoxelWorld, from: Vec3, to: Vec3): Vec3 | null {
  if (!world.hasHalves) return firstBlockAlong(from, to, (x, y, z) => world.stopsSight(x, y, z));
  const stops = (x: number, y: number, z: number) => world.eighthStopsSight(x, y, z);
  const eighth = firstBlockAlong(scaled(from, 2), scaled(to, 2), stops);
  return eighth && { x: eighth.x >> 1, y: eighth.y >> 1, z: eighth.z >> 1 };
}
