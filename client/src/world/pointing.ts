import { Box3, Ray, Vector3 } from "three";
import { distanceBetween, raised, type Vec3 } from "./geometry";
import { firstBlockAlong } from "./ray";
import type { VoxelWorld } from "./voxel_world";

/** A block or a body, as a box. */
export interface Target {
  middle: Vec3;
  size: Vec3;
}

export interface Segment {
  from: Vec3;
  to: Vec3;
}

export const blockSize: Vec3 = { x: 1, y: 1, z: 1 };

/** The cell that a player at `feet` sets in. */
export function cellOf(feet: Vec3): Vec3 {
  return { x: Math.floor(feet.x), y: Math.round(feet.y), z: Math.floor(feet.z) };
}

export function targetStandingAt(feet: Vec3, size: Vec3): Target {
  return { middle: raised(feet, size.y / 2), size };
}

/** The first solid block or body that a segment meets. `isCut` blocks are not there to be seen. */
export function targetAlong(
  world: VoxelWorld,
  { from, to }: Segment,
  bodies: readonly Target[],
  isCut: (x: number, y: number, z: number) => boolean = () => false,
): Target | null {
  const length = distanceBetween(from, to);
  let reach = length;
  const block = firstBlockAlong(from, to, (x, y, z, entry) => {
    const stops = world.typeAt(x, y, z).stopsMovement && !isCut(x, y, z);
    if (stops) reach = entry * length;
    return stops;
  });
  let nearest =
    block && targetStandingAt({ ...block, x: block.x + 0.5, z: block.z + 0.5 }, blockSize);
  const ray = new Ray(new Vector3().copy(from)).lookAt(new Vector3().copy(to));
  for (const body of bodies) {
    const [middle, size] = [body.middle, body.size].map((part) => new Vector3().copy(part));
    const hit = ray.intersectBox(new Box3().setFromCenterAndSize(middle, size), new Vector3());
    if (hit && distanceBetween(from, hit) < reach)
      [nearest, reach] = [body, distanceBetween(from, hit)];
  }
  return nearest;
}
