import type { ChangedBlock } from "../protocol/generated";
import { airBlock, type BlockType } from "./block";
import { changesBetween, noChanges, standingChanges, type BlockChanges } from "./block_changes";
import { allEighths, eighthBit, eighthsOf, lowerEighths } from "./eighths";
import { isInBox, type BlockBox, type Vec3 } from "./geometry";

export const sectionVolume = 16 * 16 * 16;
/** Where nobody takes them, as in a hidden tab, no more than this pile up. */
const maxVanished = 256;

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
  /** The map's own. `sections` shares each until one of its blocks changes. */
  ownSections: readonly (Uint16Array | undefined)[];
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
  /** Whether any type is a stair or a half block. Movement and sight then go by eighths. */
  hasHalves = false;
  private halves: readonly number[] = [];
  private changes = noChanges;
  private readonly vanished: ChangedBlock[] = [];
  private readonly chunks = new Map<number, Chunk>();
  private readonly solidEighths: Uint8Array;
  private readonly opaqueEighths: Uint8Array;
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
    this.solidEighths = new Uint8Array(blocks.length);
    this.opaqueEighths = new Uint8Array(blocks.length);
    this.setHalves([]);
  }

  /** `halves` gives the `Half` bits of each block id. */
  setHalves(halves: readonly number[]): void {
    this.halves = halves;
    this.hasHalves = halves.some((bits) => bits !== 0);
    this.blocks.forEach(({ shape, stopsMovement, stopsSight }, id) => {
      const filled = eighthsOf(this.halvesOf(id));
      const usual = shape === "slab" ? lowerEighths : allEighths;
      this.solidEighths[id] = stopsMovement ? filled || usual : 0;
      this.opaqueEighths[id] = stopsSight ? filled || allEighths : 0;
    });
  }

  halvesOf(id: number): number {
    return this.halves[id] ?? 0;
  }

  /** Loads or replaces a 16 by 16 column. Sections left out are air. The arrays are kept. */
  loadChunk(chunkX: number, chunkZ: number, sections: Iterable<ChunkSection>): void {
    const { min, max } = this.sectionBounds;
    if (chunkX < min.x || chunkX > max.x || chunkZ < min.z || chunkZ > max.z) return;
    const ownSections: Uint16Array[] = [];
    for (const { y, blocks } of sections) {
      if (y >= min.y && y <= max.y) ownSections[y - min.y] = blocks;
    }
    const chunk = { sections: [...ownSections], ownSections, revision: ++this.revision };
    this.chunks.set(keyOf(chunkX, chunkZ), chunk);
    this.lastKey = NaN;
    this.touch(chunkX * 16 - 1, chunkZ * 16 - 1, chunkX * 16 + 16, chunkZ * 16 + 16);
    for (const { position, block } of changesBetween(noChanges, this.changes) ?? []) {
      if (position.x >> 4 === chunkX && position.z >> 4 === chunkZ) this.put(position, block);
    }
  }

  /** Lays these over the map's own blocks, in place of the last. Chunks to come get them too. */
  setChanges(changes: BlockChanges): void {
    const news = changesBetween(this.changes, changes);
    for (const { position, block } of news ?? []) {
      const was = this.blockAt(position.x, position.y, position.z);
      const vanishes = block === airBlock && was !== airBlock;
      if (vanishes && this.vanished.length < maxVanished)
        this.vanished.push({ position, block: was });
      this.put(position, block);
    }
    if (!news) this.rewindTo(changes);
    this.changes = changes;
  }

  /** The blocks that have turned to air since the last call, as they were. */
  takeVanished(): ChangedBlock[] {
    return this.vanished.splice(0);
  }

  unloadChunk(chunkX: number, chunkZ: number): void {
    if (!this.chunks.delete(keyOf(chunkX, chunkZ))) return;
    ++this.revision;
    this.lastKey = NaN;
    this.touch(chunkX * 16 - 1, chunkZ * 16 - 1, chunkX * 16 + 16, chunkZ * 16 + 16);
  }

  isLoaded(chunkX: number, chunkZ: number): boolean {
    return this.chunk(chunkX, chunkZ) !== undefined;
  }

  /** The world's revision when the chunk or a block that touches it last changed, or 0 if it is not loaded. */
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
    return !this.isLoaded(x >> 4, z >> 4) || this.opaqueEighths[this.blockAt(x, y, z)] !== 0;
  }

  /** How far up its cell a block stops movement: 0, 0.5 or 1. */
  solidHeight(x: number, y: number, z: number): number {
    if (!this.isLoaded(x >> 4, z >> 4)) return 1;
    const eighths = this.solidEighths[this.blockAt(x, y, z)];
    return eighths > lowerEighths ? 1 : eighths > 0 ? 0.5 : 0;
  }

  eighthStopsSight(x: number, y: number, z: number): boolean {
    return this.hasEighth(this.opaqueEighths, x, y, z);
  }

  eighthStopsMovement(x: number, y: number, z: number): boolean {
    return this.hasEighth(this.solidEighths, x, y, z);
  }

  private hasEighth(eighthsById: Uint8Array, x: number, y: number, z: number): boolean {
    if (!this.isLoaded(x >> 5, z >> 5)) return true;
    return (eighthsById[this.blockAt(x >> 1, y >> 1, z >> 1)] & eighthBit(x, y, z)) !== 0;
  }

  private rewindTo(changes: BlockChanges): void {
    const wanted = standingChanges(changes);
    for (const [place, { position }] of standingChanges(this.changes)) {
      if (!wanted.has(place)) this.put(position);
    }
    for (const { position, block } of wanted.values()) this.put(position, block);
  }

  /** Marks every chunk that holds a part of these columns as changed. */
  private touch(west: number, north: number, east: number, south: number): void {
    for (let x = west >> 4; x <= east >> 4; ++x) {
      for (let z = north >> 4; z <= south >> 4; ++z) {
        const chunk = this.chunk(x, z);
        if (chunk) chunk.revision = this.revision;
      }
    }
  }

  /** With no `block`, it puts back the map's own. */
  private put({ x, y, z }: Vec3, block?: number): void {
    const chunk = this.chunk(x >> 4, z >> 4);
    if (!chunk || !isInBox(this.bounds, x, y, z)) return;
    const [level, index] = [(y >> 4) - this.sectionBounds.min.y, sectionIndexOf(x, y, z)];
    const own = chunk.ownSections[level];
    const wanted = block ?? own?.[index] ?? airBlock;
    if (wanted === this.blockAt(x, y, z)) return;
    let section = chunk.sections[level];
    if (!section || section === own) section = own?.slice() ?? new Uint16Array(sectionVolume);
    section[index] = wanted;
    chunk.sections[level] = section;
    ++this.revision;
    this.touch(x - 1, z - 1, x + 1, z + 1);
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
