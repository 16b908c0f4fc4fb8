// The editor's own marks in the picture.
import type { Marks } from "../render/marks";
import type { Moment } from "../render/moment";
import { distanceBetween, type BlockBox, type Vec3 } from "../world/geometry";
import { axes, plus } from "./cells";

export const colors = {
  chalk: 0xffffff,
  ink: 0x2a2447,
  honey: 0xffc247,
  ember: 0xff3b24,
  sky: 0x35b6ff,
};

/** Of the distance from the camera, for each CSS pixel of a picture 700 high. */
const widthPerPixel = 0.0012;
const one = { x: 1, y: 1, z: 1 };

export interface Stroke {
  color: number;
  pixels?: number;
  alpha?: number;
}

/** It is as wide on the screen wherever it is, and nothing hides it. */
export function line({ overAll, frame }: Moment, from: Vec3, to: Vec3, stroke: Stroke): void {
  const { color, pixels = 2, alpha = 1 } = stroke;
  const widthAt = (point: Vec3) =>
    pixels * widthPerPixel * distanceBetween(frame.camera.position, point);
  overAll.color(color).band(from, to, widthAt(from), alpha, widthAt(to));
}

export function path(moment: Moment, points: readonly Vec3[], stroke: Stroke): void {
  for (let at = 1; at < points.length; ++at) line(moment, points[at - 1], points[at], stroke);
}

export function outline(moment: Moment, { min, max }: BlockBox, stroke: Stroke): void {
  const far = plus(max, one);
  for (const axis of axes) {
    const [a, b] = axes.filter((other) => other !== axis);
    for (const first of [min, far]) {
      for (const second of [min, far]) {
        const from = { ...min, [a]: first[a], [b]: second[b] };
        line(moment, from, { ...from, [axis]: far[axis] }, stroke);
      }
    }
  }
}

/** A box that can be seen through. */
export function glass(marks: Marks, { min, max }: BlockBox, color: number, alpha: number): void {
  const far = plus(max, one);
  const { batch } = marks.color(color);
  for (const axis of axes) {
    const [a, b] = axes.filter((other) => other !== axis);
    for (const side of [min, far]) {
      for (const [first, second] of [
        [min, min],
        [min, far],
        [far, far],
        [far, min],
      ]) {
        const corner = { ...side, [a]: first[a], [b]: second[b] };
        batch.vertex(corner.x, corner.y, corner.z, alpha);
      }
    }
  }
}
