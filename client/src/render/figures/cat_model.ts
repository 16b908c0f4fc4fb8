// The cat's shape. His eyes are 4 above the ground when he sits up.
import type { Vec3 } from "../../world/geometry";
import { blend, clamp, lerp } from "../numbers";
import { bothSides, glowing, type Boxes } from "./boxes";

/** Each runs from 0 to 1, except where it says otherwise. */
export interface CatShape {
  /** Chin on the ground and tail wrapped round. */
  curl: number;
  /** Paws out and rump up. */
  stretch: number;
  eyesOpen: number;
  /** From a slit to a disc. */
  pupils: number;
  /** From -1, laid back, to 1, pricked. */
  ears: number;
  mouthOpen: number;
  anger: number;
  /** Ears flat, eyes narrow under his brows, and a tail like a brush. */
  wary: number;
  /** Of the head, in radians. */
  tilt: number;
}

export interface CatMotion {
  /** Of the head from the body, in radians. */
  headYaw: number;
  /** From -1 to 1. */
  breath: number;
  tailPhase: number;
  /** How far the left and the right ear are flicked, in radians. */
  earFlicks: readonly [number, number];
}

const ginger = 0xffa03a;
/** Darker than his head, which then stands out against it. */
const coat = 0xea8228;
const collar = 0x1f8f9c;
const stripe = 0xc75c17;
const cream = 0xfff0d6;
const pink = 0xf58f9a;
const ink = 0x3a2018;

/** Every second cat is a grey tabby, so that two can be told apart. */
export const greyTabby: ReadonlyMap<number, number> = new Map([
  [ginger, 0x8d91a3],
  [coat, 0x73778b],
  [stripe, 0x484a5c],
  [collar, 0xd8343c],
]);

export function eyeColorOf({ anger }: CatShape): number {
  return blend(0xd6ff5c, 0xffe23d, anger);
}

function drawEye(boxes: Boxes, shape: CatShape, side: number): void {
  const { eyesOpen, pupils } = shape;
  const frown = Math.max(shape.anger, 0.9 * shape.wary);
  if (eyesOpen < 0.12) {
    boxes.box(ink, [0, -0.3, 0], [1.1, 0.32, 0.4]);
    bothSides((end) => boxes.box(ink, [end * 0.7, -0.08, 0], [0.36, 0.42, 0.4]));
    return;
  }
  const height = 1.85 * eyesOpen * (1 - 0.35 * shape.wary * (1 - shape.anger));
  const y = (height - 1.85) * 0.3;
  boxes.box(ink, [0, y + 0.03, -0.3], [2.25, height + 0.34, 0.9]);
  boxes.box(glowing + eyeColorOf(shape), [side * 0.1, y, -0.22], [2.09, height, 0.9]);
  boxes.box(
    glowing + 0x1c1410,
    [-side * 0.1, y, 0.22],
    [lerp(0.4, 1.25, pupils), height * 0.86, 0.1],
  );
  if (eyesOpen > 0.6) boxes.box(glowing + 0xffffff, [0.25, y + 0.45, 0.28], [0.36, 0.36, 0.1]);
  if (frown < 0.1) return;
  boxes.joint([0, 1.35 - 0.45 * frown, 0], { roll: side * 0.38 * frown }, () => {
    boxes.box(0x7a2e0e, [0, 0, 0], [2.6, 0.62 * frown, 0.9]);
  });
}

function drawEar(boxes: Boxes): void {
  [2.2, 1.6, 1, 0.45].forEach((width, step) => {
    const y = 0.3 + step * 0.6;
    boxes.box(step < 2 ? ginger : stripe, [0, y, 0], [width, 0.6, 0.9 - step * 0.1]);
    if (step < 3) boxes.box(pink, [0, y, 0.4 - step * 0.05], [width - 0.7, 0.6, 0.2]);
  });
}

function drawMuzzle(boxes: Boxes, { mouthOpen }: CatShape): void {
  boxes.box(pink, [0, -0.75, 3.3], [0.95, 0.4, 0.7]);
  boxes.box(pink, [0, -1.05, 3.35], [0.45, 0.3, 0.62]);
  boxes.box(cream, [0, -0.2, 2.55], [0.8, 1.2, 0.4]);
  bothSides((side) => {
    boxes.lump(cream, [side * 0.76, -1.4, 2.85], [1.6, 1.05, 1.4], 0.16);
    if (mouthOpen > 0.2) boxes.box(glowing + 0xffffff, [side * 0.7, -2.1, 3.2], [0.26, 0.55, 0.26]);
    for (const roll of [0.16, -0.12]) {
      boxes.joint([side * 1.5, -1.35, 3.05], { roll: side * roll, yaw: side * 0.12 }, () => {
        boxes.box(glowing + cream, [side * 1.6, 0, 0], [3, 0.09, 0.09]);
      });
    }
  });
  const gape = 1.5 * mouthOpen;
  boxes.box(0x7d1f2e, [0, -1.85 - gape / 2, 2.3], [1.9, gape + 0.1, 1.5]);
  boxes.box(pink, [0, -1.9 - gape, 2.8], [1.1, 0.3, 0.9]);
  boxes.box(cream, [0, -2.15 - gape, 2.3], [2.2, 0.5, 1.9]);
}

/** Gives where his eyes are in the world. */
function drawHead(boxes: Boxes, shape: CatShape, motion: CatMotion): Vec3[] {
  boxes.lump(ginger, [0, 0, 0], [6.8, 4.8, 5.2], 0.5);
  boxes.box(cream, [0, -1.65, 0.9], [6, 1.35, 3.5]);
  // The stripes on his crown make an arrow that points where he looks.
  boxes.box(stripe, [0, 2.2, 0.2], [0.7, 0.5, 3.9]);
  boxes.box(stripe, [0, 1.55, 2.5], [0.55, 0.85, 0.3]);
  boxes.box(stripe, [0, 1.3, -2.5], [3.6, 0.55, 0.3]);
  boxes.box(collar, [0, -0.75, -2.5], [6.1, 2.5, 1.1]);
  drawMuzzle(boxes, shape);
  const eyes: Vec3[] = [];
  bothSides((side) => {
    boxes.box(stripe, [side * 0.9, 2.2, -0.3], [0.5, 0.5, 2.4]);
    boxes.box(ginger, [side * 3.6, -0.75, 0.6], [0.9, 0.8, 2.2]);
    boxes.box(cream, [side * 3.45, -1.45, 0.7], [0.9, 0.62, 2.1]);
    boxes.box(stripe, [side * 3.3, 0.6, -0.5], [0.3, 0.5, 2.4]);
    boxes.joint([side * 1.8, 0.3, 2.62], {}, () => {
      drawEye(boxes, shape, side);
      eyes.push(boxes.locate([0, 0, 0.3]));
    });
    const flick = motion.earFlicks[Number(side > 0)];
    const laidBack = Math.max(0, -shape.ears, 1.4 * shape.wary * (1 - shape.ears));
    const roll = -side * (0.22 - 0.22 * shape.ears + 0.55 * laidBack + flick);
    const turn = { roll, yaw: side * (0.15 + flick), scale: 1 + 0.25 * Math.max(0, shape.ears) };
    boxes.joint([side * 2.1, 1.95, 0.3], turn, () => drawEar(boxes));
  });
  return eyes;
}

function drawTail(boxes: Boxes, shape: CatShape, phase: number, segment = 0): void {
  const lastSegment = 7;
  const girth = (1.15 + 0.5 * shape.anger + 0.8 * shape.wary) * (segment % 2 ? 1 : 0.94);
  const color = segment === lastSegment ? cream : segment % 2 ? coat : stripe;
  const sway = Math.sin(phase - segment * 0.7);
  const lift = segment < 2 ? 0.72 : segment > 4 ? 0.3 * (1 - shape.anger) : -0.04;
  const wrap = segment === 0 ? 1.05 : segment < 5 ? 0.48 : 0.14;
  const yaw = lerp(
    (0.16 + 0.14 * shape.wary) * sway,
    wrap + (segment > 5 ? 0.2 * sway : 0),
    shape.curl,
  );
  boxes.joint([0, 0, segment === 0 ? 0 : -0.9], { pitch: lift * (1 - shape.curl), yaw }, () => {
    boxes.box(color, [0, 0, -0.45], [girth, girth, 1.25]);
    if (segment < lastSegment) drawTail(boxes, shape, phase, segment + 1);
  });
}

function drawBody(boxes: Boxes, shape: CatShape, motion: CatMotion): void {
  const rump = 0.46 * shape.stretch + 0.1 * shape.anger;
  const height = 3.5 + motion.breath * (0.07 + 0.2 * shape.curl);
  boxes.joint([0, 0, 0.6], { pitch: rump }, () => {
    boxes.lump(coat, [0, height / 2, -3.1], [5.6 + (height - 3.5), height, 7.2], 0.55);
    for (const z of [-2.2, -3.7, -5.2]) {
      boxes.box(stripe, [0, height - 0.4, z], [4.6, 0.9, 0.7]);
      boxes.box(stripe, [0, height - 1.15, z], [5.7 + (height - 3.5), 1.3, 0.62]);
    }
    // It leans aside, so that from behind it does not hide his head.
    const roll = 0.75 * (1 - shape.curl);
    boxes.joint([0, lerp(2.1, 0.65, shape.curl), -6.3], { roll }, () => {
      drawTail(boxes, shape, motion.tailPhase);
    });
  });
  boxes.box(cream, [0, 1.25, 1.2], [3, 2.3, 1.2]);
  bothSides((side) => {
    const haunch = 2.7 + 5 * rump;
    boxes.lump(coat, [side * 2.55, haunch / 2, -3.9 + rump], [1.7, haunch, 3.1], 0.35);
    boxes.lump(cream, [side * 2.9, 0.45, -2.1], [1.4, 0.9, 1.9], 0.18);
    const reach = 2.9 + 2.9 * shape.stretch + 1.3 * shape.curl;
    const x = side * (1.6 + 0.9 * shape.curl);
    boxes.box(coat, [x, 0.6, reach / 2], [1.4, 1.2, reach]);
    boxes.lump(cream, [x, 0.6, reach + 0.5], [1.8, 1.3, 1.7], 0.22);
    bothSides((toe) => boxes.box(0xd9b48f, [x + toe * 0.26, 0.65, reach + 1.1], [0.1, 0.8, 0.55]));
  });
}

/** Gives where his eyes are in the world. */
export function drawCatModel(boxes: Boxes, shape: CatShape, motion: CatMotion): Vec3[] {
  drawBody(boxes, shape, motion);
  const y = lerp(3.9, 2.45 + 0.1 * motion.breath, shape.curl) + 0.5 * shape.stretch;
  const pitch = clamp(-0.1 - 0.3 * shape.stretch + 0.06 * shape.anger, -0.5, 0.5);
  let eyes: Vec3[] = [];
  boxes.joint([0, y, 0.9], { yaw: motion.headYaw, pitch, roll: shape.tilt }, () => {
    eyes = drawHead(boxes, shape, motion);
  });
  return eyes;
}
