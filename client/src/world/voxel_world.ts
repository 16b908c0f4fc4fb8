import { airBlock, type BlockType } from "./block";
import type { BlockBox } from "./geometry";

export const sectionVolume = 16 * 16 * 16;

/** Where a block lies in its section: x runs fastest, then z, then y. */
export function sectionIndexOf(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** 16 x 16 x 16 block ids. `y` is in units of 16 blocks. */
export interface ChunkSection {
  y: number;
  blocks: Uint16Array;
}

interface Chunk {
  /** From the lowest that the bounds touch. A missing one is all air. */
  sections: (Uint16Array | undefined)[];
  revision: number;
}

/**
 * The blocks of a map, as far as they have arrived. Like the server's World, a chunk that is not
 * loaded stops both movement and sight. Block coordinates are whole numbers.
 */
export class VoxelWorld {
  /** The sections that the bounds touch, in units of 16 blocks. */
  readonly sectionBounds: BlockBox;
  /** Rises with every change. */
  revision = 0;
  private readonly chunks = new Map<number, Chunk>();
  private readonly opaque: Uint8Array;
  private readonly solid: Float32Array;
  // Rays and meshing ask about the same chunk many times in a row.
  private lastKey = NaN;
  private lastChunk: Chunk | undefined;

  /** `blocks` is indexed by block id, with air first. No chunk is loaded yet. */
  constructor(
    readonly blocks: readonly BlockType[],
    readonly bounds: BlockBox,
  ) {
    const { min, max } = bounds;
    this.sectionBounds = {
      min: { x: min.x >> 4, y: min.y >> 4, z: min.z >> 4 },
      max: { x: max.x >> 4, y: max.y >> 4, z: max.z >> 4 },
    };
    this.opaque = Uint8Array.from(blocks, (type) => Number(type.stopsSight));
    this.solid = Float32Array.from(blocks, (type) => {
      if (!type.stopsMovement) return 0;
      return type.shape === "slab" ? 0.5 : 1;
    });
  }

  /** Loads or replaces a 16 by 16 column. Sections left out are air. The arrays are kept. */
  loadChunk(chunkX: number, chunkZ: number, sections: Iterable<ChunkSection>): void {
    const { min, max } = this.sectionBounds;
    if (chunkX < min.x || chunkX > max.x || chunkZ < min.z || chunkZ > max.z) return;
    const chunk: Chunk = { sections: [], revision: ++this.revision };
    for (const { y, blocks } of sections) {
      if (y >= min.y && y <= max.y) chunk.sections[y - min.y] = blocks;
    }
    this.chunks.set(keyOf(chunkX, chunkZ), chunk);
    this.lastKey = NaN;
  }

  unloadChunk(chunkX: number, chunkZ: number): void {
    if (this.chunks.delete(keyOf(chunkX, chunkZ))) ++this.revision;
    this.lastKey = NaN;
  }

  isLoaded(chunkX: number, chunkZ: number): boolean {
    return this.chunk(chunkX, chunkZ) !== undefined;
  }

  /** The world's revision when the chunk was loaded, or 0 if it is not. */
  chunkRevision(chunkX: number, chunkZ: number): number {
    return this.chunk(chunkX, chunkZ)?.revision ?? 0;
  }

  /** Undefined where all is air or nothing is loaded. */
  section(chunkX: number, sectionY: number, chunkZ: number): Uint16Array | undefined {
    const level = sectionY - this.sectionBounds.min.y;
    return level < 0 ? undefined : this.chunk(chunkX, chunkZ)?.sections[level];
  }

  blockAt(x: number, y: number, z: number): number {
    return this.section(x >> 4, y >> 4, z >> 4)?.[sectionIndexOf(x, y, z)] ?? airBlock;
  }

  typeAt(x: number, y: number, z: number): BlockType {
    return this.blocks[this.blockAt(x, y, z)];
  }

  stopsSight(x: number, y: number, z: number): boolean {
    return !this.isLoaded(x >> 4, z >> 4) || this.opaque[this.blockAt(x, y, z)] === 1;
  }

  /** How far up its cell a block stops movement: 0, 0.5 or 1. */
  solidHeight(x: number, y: number, z: number): number {
    return this.isLoaded(x >> 4, z >> 4) ? this.solid[this.blockAt(x, y, z)] : 1;
  }

  private chunk(chunkX: number, chunkZ: number): Chunk | undefined {
    const key = keyOf(chunkX, chunkZ);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastChunk = this.chunks.get(key);
    }
    return this.lastChunk;
  }
}

// Coordinates stay within 100,000 blocks, so a chunk's fit in 14 bits each.
function keyOf(chunkX: number, chunkZ: number): number {
  return chunkX * 32768 + chunkZ;
}
