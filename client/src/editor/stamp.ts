// Blocks that are held over the map, and can be turned and mirrored before they are set down.
import { halfs } from "../protocol/generated";
import { scaled, type BlockBox, type Vec3 } from "../world/geometry";
import type { VoxelWorld } from "../world/voxel_world";
import { boxBetween, cellsIn, fillOf, mergedCells, nameAt, shifted, tripleOf } from "./cells";
import type { Fill, FilledBox } from "./cells";
import type { Change } from "./level";

export interface Pose {
  /** Each takes +z to -x, as `rotation_deg` does. */
  quarterTurns: number;
  /** From east to west, before it is turned. */
  mirrored: boolean;
}

export const upright: Pose = { quarterTurns: 0, mirrored: false };

export interface Stamp {
  /** Round the cell that the pointer is on. */
  boxes: FilledBox[];
  prefab?: string;
}

/** From the middle of its base. */
export function copyOf(world: VoxelWorld, box: BlockBox): Stamp {
  const { min, max } = box;
  const origin = { x: (min.x + max.x) >> 1, y: min.y, z: (min.z + max.z) >> 1 };
  const blockAt = (cell: Vec3) => (nameAt(world, cell) === "air" ? null : nameAt(world, cell));
  const boxes = mergedCells(cellsIn(box), blockAt);
  return { boxes: boxes.map((one) => shifted(one, scaled(origin, -1))) };
}

function posedCell(cell: Vec3, { quarterTurns, mirrored }: Pose): Vec3 {
  let { x, z } = cell;
  if (mirrored) x = 0 - x;
  for (let turn = 0; turn < quarterTurns % 4; ++turn) [x, z] = [0 - z, x];
  return { x, y: cell.y, z };
}

export function posedBoxes({ boxes }: Stamp, pose: Pose, at: Vec3): FilledBox[] {
  return boxes.map(({ min, max, block }) =>
    shifted({ ...boxBetween(posedCell(min, pose), posedCell(max, pose)), block }, at),
  );
}

const sides = ["north", "east", "south", "west"] as const;

function posedHalves(halves: number, { quarterTurns, mirrored }: Pose): number {
  const posed = (side: number) => sides[((mirrored ? 4 - side : side) + quarterTurns) % 4];
  return sides.reduce(
    (all, name, side) => (halves & halfs[name] ? all | halfs[posed(side)] : all),
    halves & (halfs.down | halfs.up),
  );
}

/** Names the types of posed blocks. Stairs that face a new way get an entry in the palette. */
export class PosedTypes {
  private readonly added = new Map<string, Change>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly pose: Pose,
  ) {}

  get changes(): Change[] {
    return [...this.added.values()];
  }

  nameOf(block: string): string {
    const { blocks } = this.world;
    const idOf = (name: string) => blocks.findIndex((type) => type.name === name);
    const [, like, turnedHalves] = /^(.*?)(?:@(\d+)|\/[a-z_]+)?$/.exec(block) ?? [];
    const own = turnedHalves ? Number(turnedHalves) : this.world.halvesOf(idOf(block));
    if (own === 0) return block;
    const halves = posedHalves(own, this.pose);
    if (halves === this.world.halvesOf(idOf(like))) return like;
    const names = Object.entries(halfs).flatMap(([name, bit]) => (halves & bit ? [name] : []));
    const name = `${like}/${names.join("_")}`;
    if (idOf(name) < 0)
      this.added.set(name, { path: ["palette", name], set: { like, halves: names } });
    return name;
  }

  fillsOf(boxes: readonly FilledBox[]): Fill[] {
    return boxes.map((box) => fillOf({ ...box, block: this.nameOf(box.block) }));
  }
}

/** A prefab stays one, unless it is mirrored, which a map file cannot say. */
export function settingDown(world: VoxelWorld, stamp: Stamp, pose: Pose, at: Vec3) {
  if (stamp.prefab !== undefined && !pose.mirrored) {
    const turn = pose.quarterTurns % 4 > 0 && { rotation_deg: (pose.quarterTurns % 4) * 90 };
    return { fills: [{ prefab: stamp.prefab, at: tripleOf(at), ...turn }], changes: [] };
  }
  const types = new PosedTypes(world, pose);
  return { fills: types.fillsOf(posedBoxes(stamp, pose, at)), changes: types.changes };
}
