// The server numbers the block types afresh after each edit. This copy of its world keeps the same
// numbers and takes only the chunks that differ, so an edit meshes little and nothing flickers.
import { Mirror, type Game } from "../protocol/mirror";
import { VoxelWorld, type ChunkSection } from "../world/voxel_world";

export interface Picture {
  game: Game;
  world: VoxelWorld;
}

function isSame(one: Uint16Array | undefined, other: Uint16Array | undefined): boolean {
  if (!one || !other) return one === other;
  for (let at = 0; at < one.length; ++at) if (one[at] !== other[at]) return false;
  return true;
}

/** In place, and in a plain loop: every edit waits for all of a map's blocks to pass through it. */
function renumber(blocks: Uint16Array, ids: readonly number[]): void {
  for (let at = 0; at < blocks.length; ++at) blocks[at] = ids[blocks[at]];
}

function copyChunk(from: VoxelWorld, to: VoxelWorld, ids: number[], x: number, z: number): void {
  const sections: ChunkSection[] = [];
  let differs = !to.isLoaded(x, z);
  for (let y = from.sectionBounds.min.y; y <= from.sectionBounds.max.y; ++y) {
    const blocks = from.section(x, y, z);
    if (blocks) {
      renumber(blocks, ids);
      sections.push({ y, blocks });
    }
    differs ||= !isSame(blocks, to.section(x, y, z));
  }
  if (differs) to.loadChunk(x, z, sections);
}

const outlineOf = (world: VoxelWorld) =>
  JSON.stringify([world.bounds, world.blocks, world.blocks.map((_, id) => world.halvesOf(id))]);

/** It changes and gives back `last` where that has the same bounds and types. */
export function readPicture(packets: Uint8Array, last: VoxelWorld | undefined): Picture {
  const mirror = new Mirror();
  mirror.apply(packets);
  const { game, world: sent } = mirror;
  if (!game || !sent) throw new Error("the server sent no picture");

  const [air, ...others] = sent.blocks;
  const blocks = [air, ...others.sort((a, b) => (a.name < b.name ? -1 : 1))];
  const ids = sent.blocks.map((type) => blocks.indexOf(type));
  const fresh = new VoxelWorld(blocks, sent.bounds);
  fresh.setHalves(blocks.map((type) => sent.halvesOf(sent.blocks.indexOf(type))));
  const world = last && outlineOf(last) === outlineOf(fresh) ? last : fresh;

  const { min, max } = sent.sectionBounds;
  for (let x = min.x; x <= max.x; ++x) {
    for (let z = min.z; z <= max.z; ++z) copyChunk(sent, world, ids, x, z);
  }
  const devices = game.stage.devices?.map((one) => ({ ...one, block: ids[one.block] }));
  return { game: { ...game, stage: { ...game.stage, devices } }, world };
}
