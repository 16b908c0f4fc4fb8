// Blocks by the cell and by the box, and the fills that stand for them in a map file.
import type { BlockBox, Vec3 } from "../world/geometry";
import type { VoxelWorld } from "../world/voxel_world";
import type { Triple } from "./replies";

export const axes = ["x", "y", "z"] as const;
export type Axis = (typeof axes)[number];

export interface FilledBox extends BlockBox {
  block: string;
}

export interface BoxFill {
  from: Triple;
  to: Triple;
  block: string;
  replace?: string;
}

export type Fill = BoxFill | { prefab: string; at: Triple; rotation_deg?: number };

export const vecOf = ([x, y, z]: Triple): Vec3 => ({ x, y, z });
export const tripleOf = ({ x, y, z }: Vec3): Triple => [x, y, z];

export function combined(a: Vec3, b: Vec3, combine: (a: number, b: number) => number): Vec3 {
  return { x: combine(a.x, b.x), y: combine(a.y, b.y), z: combine(a.z, b.z) };
}

export const plus = (a: Vec3, b: Vec3) => combined(a, b, (one, other) => one + other);
export const cellOf = (point: Vec3) => combined(point, point, Math.floor);

export function boxBetween(a: Vec3, b: Vec3): BlockBox {
  return { min: combined(a, b, Math.min), max: combined(a, b, Math.max) };
}

export function boxRound([first, ...rest]: readonly BlockBox[]): BlockBox {
  const grow = (all: BlockBox, { min, max }: BlockBox) => ({
    min: combined(all.min, min, Math.min),
    max: combined(all.max, max, Math.max),
  });
  return rest.reduce(grow, first);
}

export function shifted<Box extends BlockBox>(box: Box, by: Vec3): Box {
  return { ...box, min: plus(box.min, by), max: plus(box.max, by) };
}

export function sizeOf({ min, max }: BlockBox): Vec3 {
  return combined(min, max, (low, high) => high - low + 1);
}

export const sizeText = (box: BlockBox) => tripleOf(sizeOf(box)).join(" × ");

export function clipped<Box extends BlockBox>(box: Box, bounds: BlockBox): Box | null {
  const min = combined(box.min, bounds.min, Math.max);
  const max = combined(box.max, bounds.max, Math.min);
  return axes.every((axis) => min[axis] <= max[axis]) ? { ...box, min, max } : null;
}

export function* cellsIn({ min, max }: BlockBox): Generator<Vec3> {
  for (let y = min.y; y <= max.y; ++y) {
    for (let z = min.z; z <= max.z; ++z) {
      for (let x = min.x; x <= max.x; ++x) yield { x, y, z };
    }
  }
}

export const nameAt = (world: VoxelWorld, { x, y, z }: Vec3) => world.typeAt(x, y, z).name;

export function fillOf({ min, max, block }: FilledBox): BoxFill {
  return { from: tripleOf(min), to: tripleOf(max), block };
}

export function boxOf({ from, to, block }: BoxFill): FilledBox {
  return { ...boxBetween(vecOf(from), vecOf(to)), block };
}

function joinedAlong(axis: Axis, boxes: FilledBox[]): FilledBox[] {
  const across = axes.filter((other) => other !== axis);
  const open = new Map<string, FilledBox>();
  return boxes
    .sort((a, b) => a.min[axis] - b.min[axis])
    .filter((box) => {
      const key = `${across.map((other) => [box.min[other], box.max[other]])} ${box.block}`;
      const before = open.get(key);
      if (before?.max[axis] !== box.min[axis] - 1) return open.set(key, box);
      before.max[axis] = box.max[axis];
      return false;
    });
}

/** Few boxes that hold exactly these cells, each with the type that `blockAt` gives it. */
export function mergedCells(cells: Iterable<Vec3>, blockAt: (cell: Vec3) => string | null) {
  const boxes: FilledBox[] = [];
  for (const cell of cells) {
    const block = blockAt(cell);
    if (block !== null) boxes.push({ min: { ...cell }, max: { ...cell }, block });
  }
  return joinedAlong("y", joinedAlong("z", joinedAlong("x", boxes)));
}

/** Fills that give every block in a box another type, and leave its air. */
export function repainting(world: VoxelWorld, box: BlockBox, block: string): BoxFill[] {
  const present = new Set<string>();
  for (const cell of cellsIn(box)) present.add(nameAt(world, cell));
  const fill = fillOf({ ...box, block });
  if (!present.delete("air")) return [fill];
  // A turned stair is replaced by its original's name.
  const originals = new Set([...present].map((name) => name.replace(/@\d+$/, "")));
  originals.delete(block);
  return [...originals].map((replace) => ({ ...fill, replace }));
}

/** The four sides of a box that stands along `axis`. */
export function wallsOf({ min, max }: BlockBox, axis: Axis): BlockBox[] {
  const [a, b] = axes.filter((other) => other !== axis);
  if (max[a] - min[a] < 2 || max[b] - min[b] < 2) return [{ min, max }];
  return [a, b].flatMap((side) => [
    { min, max: { ...max, [side]: min[side] } },
    { min: { ...min, [side]: max[side] }, max },
  ]);
}
