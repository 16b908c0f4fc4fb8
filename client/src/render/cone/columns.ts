import type { VoxelWorld } from "../../world/voxel_world";

/** What sight needs to know of one column of blocks. Equal columns are the same object. */
export interface Column {
  /** The bottom and the top of each run of blocks that stop sight. */
  opaque: readonly (readonly [number, number])[];
  /** The heights at which a player can stand. */
  floors: readonly number[];
}

const unloaded: Column = { opaque: [[-1e9, 1e9]], floors: [] };

/** A world's columns, worked out when first asked for. */
export class Columns {
  private readonly shapes = new Map<string, Column>();
  private readonly chunks = new Map<number, Column[]>();
  private lastKey = NaN;
  private lastChunk: Column[] = [];
  private revision = -1;

  constructor(
    readonly world: VoxelWorld,
    private readonly bodyHeight: number,
  ) {}

  /** Forgets what a change to the world has made stale. */
  refresh(): void {
    if (this.revision === this.world.revision) return;
    this.revision = this.world.revision;
    this.chunks.clear();
    this.lastKey = NaN;
  }

  at(x: number, z: number): Column {
    const key = (x >> 4) * 32768 + (z >> 4);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastChunk = this.chunks.get(key) ?? new Array<Column>(256);
      this.chunks.set(key, this.lastChunk);
    }
    return (this.lastChunk[((z & 15) << 4) | (x & 15)] ??= this.read(x, z));
  }

  private read(x: number, z: number): Column {
    const { world } = this;
    if (!world.isLoaded(x >> 4, z >> 4)) return unloaded;
    const opaque: [number, number][] = [];
    const floors: number[] = [];
    let ceiling = Infinity;
    for (let y = world.bounds.max.y; y >= world.bounds.min.y; --y) {
      if (world.stopsSight(x, y, z)) {
        if (opaque[0]?.[0] === y + 1) opaque[0][0] = y;
        else opaque.unshift([y, y + 1]);
      }
      const height = world.solidHeight(x, y, z);
      if (height === 0) continue;
      if (ceiling - (y + height) >= this.bodyHeight) floors.unshift(y + height);
      ceiling = y;
    }
    const key = `${opaque.join()} ${floors.join()}`;
    const column = this.shapes.get(key) ?? { opaque, floors };
    this.shapes.set(key, column);
    return column;
  }
}
