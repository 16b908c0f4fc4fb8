import type { VoxelWorld } from "../../world/voxel_world";

/** What sight needs to know of one column of cells. Equal columns are the same object. */
export interface Column {
  /** The bottom and the top of each run of blocks that stop sight. */
  opaque: readonly (readonly [number, number])[];
  /** The heights at which a player can stand. */
  floors: readonly number[];
}

export const unloaded: Column = { opaque: [[-1e9, 1e9]], floors: [] };

/** A world's columns, worked out when first asked for. */
export class Columns {
  private readonly shapes = new Map<string, Column>();
  private readonly chunks = new Map<number, Column[]>();
  private lastKey = NaN;
  private lastChunk: Column[] = [];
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
    this.chunks.clear();
    this.lastKey = NaN;
  }

  /** In columns, of which `perBlock` span a block. */
  at(x: number, z: number): Column {
    const key = (x >> 4) * 65536 + (z >> 4);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastChunk = this.chunks.get(key) ?? new Array<Column>(256);
      this.chunks.set(key, this.lastChunk);
    }
    return (this.lastChunk[((z & 15) << 4) | (x & 15)] ??= this.read(x, z));
  }

  private read(columnX: number, columnZ: number): Column {
    const { world, perBlock } = this;
    const [x, z] = [(columnX * 2) / perBlock, (columnZ * 2) / perBlock];
    if (!world.isLoaded(x >> 5, z >> 5)) return unloaded;
    const opaque: [number, number][] = [];
    const floors: number[] = [];
    let ceiling = Infinity;
    for (let y = world.bounds.max.y * 2 + 1; y >= world.bounds.min.y * 2; --y) {
      const [bottom, top] = [y / 2, (y + 1) / 2];
      if (world.eighthStopsSight(x, y, z)) {
        if (opaque[0]?.[0] === top) opaque[0][0] = bottom;
        else opaque.unshift([bottom, top]);
      }
      if (!world.eighthStopsMovement(x, y, z)) continue;
      if (ceiling - top >= this.bodyHeight) floors.unshift(top);
      ceiling = bottom;
    }
    const key = `${opaque.join()} ${floors.join()}`;
    const column = this.shapes.get(key) ?? { opaque, floors };
    this.shapes.set(key, column);
    return column;
  }
}
