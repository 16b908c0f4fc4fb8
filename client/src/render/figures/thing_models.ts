// What a script's things look like. Each model is one unit high, and stands on the origin.
import type { VoxelBox } from "../../protocol/generated";
import { fullTurn } from "../numbers";
import { bothSides, glowing, type Boxes } from "./boxes";

export type Model = (boxes: Boxes, seconds: number) => void;

const gold = 0xffcf3d;
const red = 0xe8452f;
const cream = 0xfff3d6;

/** About one unit high, round its middle. */
export function drawAcorn(boxes: Boxes): void {
  boxes.lump(0xd98a3a, [0, -0.12, 0], [0.62, 0.66, 0.62], 0.1);
  boxes.box(0xf0c27a, [0, -0.5, 0], [0.16, 0.14, 0.16]);
  boxes.lump(0x6b4226, [0, 0.26, 0], [0.8, 0.34, 0.8], 0.08);
  boxes.box(0x4a2c18, [0, 0.52, 0], [0.12, 0.24, 0.12]);
}

function drawBall(boxes: Boxes): void {
  boxes.lump(red, [0, 0.5, 0], [1, 1, 1], 0.2);
  boxes.box(red, [0, 0.5, 0], [0.82, 0.82, 0.82]);
  boxes.box(cream, [0, 0.5, 0], [1.02, 0.22, 0.62]);
  boxes.box(cream, [0, 0.5, 0], [0.62, 0.22, 1.02]);
  boxes.box(cream, [0, 0.5, 0], [0.84, 0.22, 0.84]);
}

function drawCrate(boxes: Boxes): void {
  const batten = 0x8a5f31;
  boxes.box(0xc2914f, [0, 0.5, 0], [0.9, 0.94, 0.9]);
  bothSides((one) =>
    bothSides((other) => {
      boxes.box(batten, [one * 0.43, 0.5, other * 0.43], [0.14, 1, 0.14]);
      boxes.box(batten, [0, 0.5 + one * 0.43, other * 0.43], [0.72, 0.14, 0.14]);
      boxes.box(batten, [other * 0.43, 0.5 + one * 0.43, 0], [0.14, 0.14, 0.72]);
    }),
  );
}

function drawCrown(boxes: Boxes): void {
  boxes.box(0xb02a4a, [0, 0.3, 0], [0.9, 0.5, 0.9]);
  for (let side = 0; side < 4; ++side) {
    boxes.joint([0, 0, 0], { yaw: (side * fullTurn) / 4 }, () => {
      boxes.box(gold, [0.08, 0.22, 0.52], [1.04, 0.44, 0.16]);
      boxes.box(gold, [0, 0.58, 0.52], [0.22, 0.28, 0.16]);
      boxes.box(gold, [0.5, 0.72, 0.5], [0.2, 0.56, 0.2]);
      boxes.box(glowing + 0x4fd8ff, [0, 0.24, 0.61], [0.2, 0.2, 0.06]);
    });
  }
}

function drawFlag(boxes: Boxes, seconds: number): void {
  boxes.box(0x7d8ba0, [0, 0.025, 0], [0.2, 0.05, 0.2]);
  boxes.box(cream, [0, 0.48, 0], [0.05, 0.94, 0.05]);
  boxes.box(gold, [0, 0.96, 0], [0.08, 0.08, 0.08]);
  boxes.joint([0, 0.75, 0], { yaw: 0.25 * Math.sin(seconds * 4) }, () => {
    boxes.box(red, [0.14, 0, 0], [0.26, 0.3, 0.035]);
    boxes.joint([0.26, 0, 0], { yaw: 0.45 * Math.sin(seconds * 4 - 1) }, () => {
      boxes.box(red, [0.1, 0, 0], [0.22, 0.2, 0.035]);
    });
  });
}

function drawKey(boxes: Boxes): void {
  bothSides((side) => {
    boxes.box(gold, [side * 0.15, 0.8, 0], [0.1, 0.3, 0.12]);
    boxes.box(gold, [0, 0.8 + side * 0.15, 0], [0.3, 0.1, 0.11]);
    boxes.box(gold, [0.13, 0.14 + side * 0.09, 0], [0.18, 0.09, 0.09]);
  });
  boxes.box(gold, [0, 0.31, 0], [0.1, 0.62, 0.1]);
}

function drawStar(boxes: Boxes): void {
  for (let point = 0; point < 5; ++point) {
    boxes.joint([0, 0.45, 0], { roll: (point * fullTurn) / 5 }, () => {
      boxes.box(gold, [0, 0.15, 0], [0.28, 0.3, 0.2]);
      boxes.box(gold, [0, 0.36, 0], [0.17, 0.14, 0.15]);
      boxes.box(gold, [0, 0.49, 0], [0.08, 0.12, 0.1]);
    });
  }
}

export const builtInModels: ReadonlyMap<string, Model> = new Map<string, Model>([
  ["acorn", (boxes) => boxes.joint([0, 0.47, 0], { scale: 0.83 }, () => drawAcorn(boxes))],
  ["ball", drawBall],
  ["crate", drawCrate],
  ["crown", drawCrown],
  ["flag", drawFlag],
  ["key", drawKey],
  ["star", drawStar],
]);

export function modelOfVoxels({ boxes: parts }: { boxes: readonly VoxelBox[] }): Model {
  const axes = ["x", "y", "z"] as const;
  const low = axes.map((axis) => parts.reduce((at, { min }) => Math.min(at, min[axis]), Infinity));
  const high = axes.map((axis) =>
    parts.reduce((at, { max }) => Math.max(at, max[axis] + 1), -Infinity),
  );
  const base = { x: (low[0] + high[0]) / 2, y: low[1], z: (low[2] + high[2]) / 2 };
  const height = high[1] - low[1];
  const fitted = parts.map(({ min, max, color }) => {
    const middle = (axis: keyof typeof min) =>
      ((min[axis] + max[axis] + 1) / 2 - base[axis]) / height;
    const side = (axis: keyof typeof min) => (max[axis] + 1 - min[axis]) / height;
    return {
      color,
      middle: [middle("x"), middle("y"), middle("z")] as const,
      size: [side("x"), side("y"), side("z")] as const,
    };
  });
  return (boxes) => fitted.forEach(({ color, middle, size }) => boxes.box(color, middle, size));
}
