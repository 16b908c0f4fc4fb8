// A body and a world to walk it in.
import { halfs } from "../../client/src/protocol/generated";
import type { BlockType } from "../../client/src/world/block";
import type { PlayerSettings } from "../../client/src/world/stage";
import { sectionIndexOf, sectionVolume, VoxelWorld } from "../../client/src/world/voxel_world";

/** The defaults of Azrael Sneak. */
export const walker: PlayerSettings = {
  width: 0.6,
  height: 1.8,
  chestHeight: 1,
  crouchChestHeight: 0.6,
  headHeight: 1.62,
  walkSpeed: 4.317,
  sprintSpeed: 5.612,
  crouchSpeed: 1.3,
  jumpHeight: 1.25,
  stepHeight: 0.6,
  gravity: 32,
  maxFallSpeed: 78.4,
};

export const halfBlocks = {
  east_stair: ["down", "east"],
  north_stair: ["down", "north"],
  corner_stair: ["down", "south", "west"],
  hanging_stair: ["up", "west"],
  low_half: ["down"],
  high_half: ["up"],
} as const;
type HalfBlock = keyof typeof halfBlocks;

const blockNames = [
  "air",
  "stone",
  "slab",
  "bush",
  ...(Object.keys(halfBlocks) as HalfBlock[]),
] as const;
const blockTypes: BlockType[] = blockNames.map((name) => ({
  name,
  stopsMovement: name !== "air" && name !== "bush",
  stopsSight: name !== "air" && name !== "slab",
  shape: name === "slab" ? "slab" : "cube",
  ...{ creaks: false, texture: "plain", color: 0, topColor: 0 },
}));

export interface Placed {
  at: [number, number, number];
  block: (typeof blockNames)[number];
}

export const boxHeight = 15;

/** A world from -`reach` to `reach` on x and z, whose floor is its lower bound at y = 0. */
export function boxWorld(reach: number, placed: readonly Placed[]): VoxelWorld {
  const min = { x: -reach, y: 0, z: -reach };
  const world = new VoxelWorld(blockTypes, { min, max: { x: reach, y: boxHeight, z: reach } });
  for (let x = -reach >> 4; x <= reach >> 4; ++x) {
    for (let z = -reach >> 4; z <= reach >> 4; ++z) {
      world.loadChunk(x, z, [{ y: 0, blocks: new Uint16Array(sectionVolume) }]);
    }
  }
  for (const { at, block } of placed) {
    world.section(at[0] >> 4, 0, at[2] >> 4)![sectionIndexOf(...at)] = blockNames.indexOf(block);
  }
  const halvesOf = (name: string) => [...(halfBlocks[name as HalfBlock] ?? [])];
  if (placed.some(({ block }) => block in halfBlocks)) {
    world.setHalves(
      blockNames.map((name) => halvesOf(name).reduce((bits, half) => bits | halfs[half], 0)),
    );
  }
  return world;
}

/** Numbers in [0, 1), from the Lehmer generator. */
export function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (seed * 1_234_567) % modulus;
  return () => (state = (state * 48271) % modulus) / modulus;
}
