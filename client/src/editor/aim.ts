// What the pointer is on.
import { lerp } from "../render/numbers";
import type { BlockType } from "../world/block";
import { floorUnder } from "../world/floor";
import { isInBox, type Vec3 } from "../world/geometry";
import { firstBlockAlong } from "../world/ray";
import type { VoxelWorld } from "../world/voxel_world";
import type { Ray } from "./camera";
import { axes, cellOf, combined, type Axis } from "./cells";

/** One side of a block. */
export interface Face {
  block: Vec3;
  /** The cell that it looks into. */
  outside: Vec3;
  axis: Axis;
  point: Vec3;
}

export class Aim {
  constructor(
    private readonly world: VoxelWorld,
    private readonly ray: Ray,
    /** Blocks from here up are sliced off. */
    private readonly topY: number,
  ) {}

  /** Of any block. */
  get face(): Face | null {
    return this.firstFace(({ name }) => name !== "air");
  }

  /** The same, but through flowers and the like, which a new block takes the place of. */
  get firmFace(): Face | null {
    return this.firstFace((type) => type.stopsMovement || type.stopsSight);
  }

  /** Where feet would stand, in the middle of a block unless `exact`. */
  floor(exact = false): Vec3 | null {
    const face = this.firstFace((type) => type.stopsMovement);
    if (!face) return null;
    const { outside, point, axis } = face;
    const middle = { x: outside.x + 0.5, y: outside.y, z: outside.z + 0.5 };
    const tenths = combined(point, point, (value) => Math.round(value * 10) / 10);
    const { x, z } = exact && axis === "y" ? tenths : middle;
    return { x, y: floorUnder(this.world, { x, y: outside.y, z }), z };
  }

  /** Where the ray meets the plane that has `value` on an axis. */
  onPlane(axis: Axis, value: number): Vec3 | null {
    const { from, to } = this.ray;
    const share = (value - from[axis]) / (to[axis] - from[axis]);
    return share > 0 && share < 1 ? this.at(share) : null;
  }

  /** The cell that the pointer is over, in the layer of `cell` along a face that was pressed. */
  along({ axis, point }: Face, cell: Vec3): Vec3 | null {
    const onPlane = this.onPlane(axis, point[axis]);
    if (!onPlane) return null;
    const { min, max } = this.world.bounds;
    const inside = combined(combined(cellOf(onPlane), min, Math.max), max, Math.min);
    return { ...inside, [axis]: cell[axis] };
  }

  private at(share: number): Vec3 {
    return combined(this.ray.from, this.ray.to, (from, to) => lerp(from, to, share));
  }

  /** Under the bounds lies a floor, so that an empty map has something to build on. */
  private firstFace(stops: (type: BlockType) => boolean): Face | null {
    const { world, ray, topY } = this;
    const { bounds } = world;
    let outside = cellOf(ray.from);
    let entry = 0;
    const block = firstBlockAlong(ray.from, ray.to, (x, y, z, share) => {
      entry = share;
      const isUnderneath = y === bounds.min.y - 1 && isInBox(bounds, x, y + 1, z);
      if (isUnderneath || (y < topY && isInBox(bounds, x, y, z) && stops(world.typeAt(x, y, z))))
        return true;
      outside = { x, y, z };
      return false;
    });
    const axis = block && axes.find((one) => block[one] !== outside[one]);
    return block && axis ? { block, outside, axis, point: this.at(entry) } : null;
  }
}
