import { airBlock } from "../world/block";
import { Buildings } from "../world/buildings";
import type { VoxelWorld } from "../world/voxel_world";

/** The heights of the spawn and of every building's storeys, lowest first and a body's height apart. */
export function floorsOf(world: VoxelWorld, bodyHeight: number, spawnY: number): number[] {
  const floors = [spawnY];
  for (const y of new Buildings(world, bodyHeight).all.flatMap(({ storeys }) => storeys)) {
    if (floors.every((other) => Math.abs(other - y) > bodyHeight)) floors.push(y);
  }
  return floors.sort((one, other) => one - other);
}

/** A map seen from above, cut at head height so that roofs and treetops hide nothing. */
export class FloorPlan {
  readonly width: number;
  readonly depth: number;
  /** Four bytes for each column, with x running fastest. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** NaN where nobody can stand. */
  private readonly floors: Float32Array;

  constructor(
    readonly world: VoxelWorld,
    private readonly cutY: number,
  ) {
    const { min, max } = world.bounds;
    this.width = max.x - min.x + 1;
    this.depth = max.z - min.z + 1;
    this.pixels = new Uint8ClampedArray(this.width * this.depth * 4);
    this.floors = new Float32Array(this.width * this.depth).fill(NaN);
    for (let z = min.z; z <= max.z; ++z) for (let x = min.x; x <= max.x; ++x) this.survey(x, z);
  }

  indexOf(x: number, z: number): number {
    const { min } = this.world.bounds;
    return (z - min.z) * this.width + x - min.x;
  }

  /** The height of the feet of somebody who stands in a column, or NaN in a wall. */
  floorAt(x: number, z: number): number {
    return this.floors[this.indexOf(x, z)];
  }

  private survey(x: number, z: number): void {
    const { world, cutY } = this;
    const bottom = world.bounds.min.y;
    let top = cutY;
    while (top >= bottom && world.blockAt(x, top, z) === airBlock) --top;
    if (top < bottom) return;
    let ground = top;
    while (ground >= bottom && world.solidHeight(x, ground, z) === 0) --ground;
    if (ground >= bottom && ground < cutY) {
      this.floors[this.indexOf(x, z)] = ground + world.solidHeight(x, ground, z);
    }

    // The floor is pale and whatever stands at head height is dark, so that cover reads at once.
    const type = world.typeAt(x, top, z);
    const isCover = top === cutY && type.stopsSight;
    const paleness = isCover ? 0 : top === cutY || type.creaks ? 0.15 : 0.42;
    const channels = [16, 8, 0].map((shift) => (type.topColor >> shift) & 255);
    const shaded = channels.map((level) =>
      isCover ? level * 0.62 : level + (255 - level) * paleness,
    );
    this.pixels.set([...shaded, 255], this.indexOf(x, z) * 4);
  }
}
