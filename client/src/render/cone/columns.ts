import { airBlock } from "../../world/block";
import { sectionIndexOf, type VoxelWorld } from "../../world/voxel_world";
import { areEqual } from "../numbers";

/** What sight needs to know of one column of cells. Equal columns are the same object. */
export interface Column {
  /** The bottom and the top of each run of blocks that stop sight, one after the other. */
  opaque: readonly number[];
  /** The heights at which a player can stand. */
  floors: readonly number[];
}

export const unloaded: Column = { opaque: [-1e9, 1e9], floors: [] };

/** Sixteen by sixteen columns, and the revision of their chunk when they were read. */
interface Tile {
  chunkX: number;
  chunkZ: number;
  revision: number;
  columns: Column[];
}

/** A world's columns, worked out when first asked for. */
export class Columns {
  private readonly shapes = new Map<string, Column>();
  private readonly tiles = new Map<number, Tile>();
  private lastKey = NaN;
  private lastColumns: Column[] = [];
  private lastRead = unloaded;
  private revision = -1;
  /** Where there are half blocks, a column is half a block wide. */
  readonly perBlock: number;

  constructor(
    readonly world: VoxelWorld,
    private readonly bodyHeight: number,
  ) {
    this.perBlock = world.hasHalves ? 2 : 1;
  }

  /** Forgets what a change to the world has made stale. */
  refresh(): void {
    if (this.revision === this.world.revision) return;
    this.revision = this.world.revision;
    for (const [key, { chunkX, chunkZ, revision }] of this.tiles) {
      if (revision !== this.world.chunkRevision(chunkX, chunkZ)) this.tiles.delete(key);
    }
    this.lastKey = NaN;
  }

  /** In columns, of which `perBlock` span a block. */
  at(x: number, z: number): Column {
    const key = (x >> 4) * 65536 + (z >> 4);
    if (key !== this.lastKey) {
      this.lastKey = key;
      const tile = this.tiles.get(key) ?? this.emptyTile(x, z);
      this.tiles.set(key, tile);
      this.lastColumns = tile.columns;
    }
    return (this.lastColumns[((z & 15) << 4) | (x & 15)] ??= this.read(x, z));
  }

  private emptyTile(x: number, z: number): Tile {
    const [chunkX, chunkZ] = [x, z].map((along) => Math.floor(along / this.perBlock) >> 4);
    const revision = this.world.chunkRevision(chunkX, chunkZ);
    return { chunkX, chunkZ, revision, columns: new Array<Column>(256) };
  }

  private read(columnX: number, columnZ: number): Column {
    const { world, perBlock } = this;
    const x = (columnX * 2) / perBlock;
    const z = (columnZ * 2) / perBlock;
    if (!world.isLoaded(x >> 5, z >> 5)) return unloaded;
    const opaque: number[] = [];
    const floors: number[] = [];
    let ceiling = Infinity;
    for (let y = world.bounds.max.y * 2 + 1; y >= world.bounds.min.y * 2; --y) {
      const section = world.section(x >> 5, y >> 5, z >> 5);
      if (!section) y &= ~31;
      while (section && y & 31 && section[sectionIndexOf(x >> 1, y >> 1, z >> 1)] === airBlock) --y;
      const bottom = y / 2;
      const top = bottom + 0.5;
      if (world.eighthStopsSight(x, y, z)) {
        if (opaque[0] === top) opaque[0] = bottom;
        else opaque.unshift(bottom, top);
      }
      if (!world.eighthStopsMovement(x, y, z)) continue;
      if (ceiling - top >= this.bodyHeight) floors.unshift(top);
      ceiling = bottom;
    }
    // Most are like the one before, which spares spelling out a key.
    if (areEqual(opaque, this.lastRead.opaque) && areEqual(floors, this.lastRead.floors))
      return this.lastRead;
    const key = `${opaque.join()} ${floors.join()}`;
    this.lastRead = this.shapes.get(key) ?? { opaque, floors };
    this.shapes.set(key, this.lastRead);
    return this.lastRead;
  }
}
