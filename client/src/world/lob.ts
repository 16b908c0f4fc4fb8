import { flatDistance, type BlockBox, type Vec3 } from "./geometry";
import type { VoxelWorld } from "./voxel_world";

function clampedInto({ min, max }: BlockBox, point: Vec3): Vec3 {
  const along = (axis: keyof Vec3) =>
    Math.min(max[axis] + 0.5, Math.max(min[axis] + 0.5, point[axis]));
  return { x: along("x"), y: along("y"), z: along("z") };
}

/** A target pulled in to `range` in the x/z plane. */
export function withinRange(feet: Vec3, target: Vec3, range: number): Vec3 {
  const share = range / flatDistance(feet, target);
  if (share >= 1) return target;
  const along = (axis: "x" | "z") => feet[axis] + (target[axis] - feet[axis]) * share;
  return { x: along("x"), y: target.y, z: along("z") };
}

/** The port of `landing_place` in minigames/azrael_sneak/acorns.cpp. */
export function landingPlace(world: VoxelWorld, range: number, feet: Vec3, target: Vec3): Vec3 {
  const place = clampedInto(world.bounds, { ...withinRange(feet, target, range), y: target.y + 1 });
  const heightAt = (y: number) => world.solidHeight(Math.floor(place.x), y, Math.floor(place.z));
  let y = Math.floor(place.y);
  while (y > world.bounds.min.y && heightAt(y) === 0) --y;
  return { ...place, y: y + heightAt(y) };
}
