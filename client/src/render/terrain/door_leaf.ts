// A door's blocks are meshed apart from their chunk, so that they can slide.
import { noChanges, withChanges } from "../../world/block_changes";
import { doorFilledWith, type DeviceInfo } from "../../world/devices";
import type { Vec3 } from "../../world/geometry";
import { VoxelWorld } from "../../world/voxel_world";
import { Mesher, type ChunkMesh } from "./mesher";

/** A box by its corners, which need not be whole numbers. */
export interface Extent {
  from: Vec3;
  to: Vec3;
}

/** A leaf is thinner than its blocks, which sets it off from the wall. */
const thicknessShare = 0.6;

/** The axis that a body passes through it along: y for a hatch. */
export function thinAxisOf({ min, max }: DeviceInfo): keyof Vec3 {
  const span = (axis: keyof Vec3) => max[axis] - min[axis];
  const level = span("x") < span("z") ? "x" : "z";
  return span("y") < span(level) || (span("y") === 0 && span("x") + span("z") > 0) ? "y" : level;
}

export function doorwayOf({ min, max }: DeviceInfo): Extent {
  return { from: { ...min }, to: { x: max.x + 1, y: max.y + 1, z: max.z + 1 } };
}

/** What is left of a door that is `openness` of the way into the floor, or a hatch into its side. */
export function leafOf(door: DeviceInfo, openness: number, topY: number): Extent {
  const { from, to } = doorwayOf(door);
  const thin = thinAxisOf(door);
  const inset = thin === "y" ? 0 : ((to[thin] - from[thin]) * (1 - thicknessShare)) / 2;
  from[thin] += inset;
  to[thin] -= inset;
  to.y = Math.min(to.y, topY);
  const sliding = thin === "y" ? "x" : "y";
  to[sliding] -= (to[sliding] - from[sliding]) * openness;
  return { from, to };
}

/** The shut door, in a world that holds nothing else. */
export function meshDoor(world: VoxelWorld, door: DeviceInfo, blockScale: number): ChunkMesh[] {
  const { min, max, block } = door;
  const alone = new VoxelWorld(world.blocks, door);
  alone.setHalves(world.blocks.map((_, id) => world.halvesOf(id)));
  alone.setChanges(withChanges(noChanges, doorFilledWith(door, block)));
  const chunks: [number, number][] = [];
  for (let x = min.x >> 4; x <= max.x >> 4; ++x) {
    for (let z = min.z >> 4; z <= max.z >> 4; ++z) chunks.push([x, z]);
  }
  for (const [x, z] of chunks) alone.loadChunk(x, z, []);
  const mesher = new Mesher(alone, blockScale);
  return chunks.map(([x, z]) => mesher.mesh(x, z));
}
