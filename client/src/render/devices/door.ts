// What marks a door's blocks as a door: a frame, and bands in its colour.
import type { Vec3 } from "../../world/geometry";
import { glowing, type Boxes } from "../figures/boxes";
import type { Moment } from "../moment";
import { doorwayOf, thinAxisOf, type Extent } from "../terrain/door_leaf";
import { iron, type DeviceLook } from "./device_look";

/** Draws a part of `extent`, grown by `margin`. Each of `parts` is a middle and a size on one axis. */
function drawPart(
  boxes: Boxes,
  color: number,
  { from, to }: Extent,
  margin: number,
  parts: Partial<Record<keyof Vec3, [number, number]>>,
): void {
  const [x, y, z] = (["x", "y", "z"] as const).map(
    (axis) => parts[axis] ?? [(from[axis] + to[axis]) / 2, to[axis] - from[axis] + 2 * margin],
  );
  boxes.box(color, [x[0], y[0], z[0]], [x[1], y[1], z[1]]);
}

/** `leaf` is null while it is wide open. */
export function drawDoor(moment: Moment, { device, color }: DeviceLook, leaf: Extent | null): void {
  const { figures, scale, cutaway } = moment;
  const doorway = doorwayOf(device);
  doorway.to.y = Math.min(doorway.to.y, cutaway.topAt(device.position));
  const thin = thinAxisOf(device);
  const [across, up] =
    thin === "y" ? (["z", "x"] as const) : ([thin === "x" ? "z" : "x", "y"] as const);
  const bar = 0.22 * scale;
  figures.place({ position: { x: 0, y: 0, z: 0 } });
  for (const end of [doorway.from, doorway.to]) {
    drawPart(figures, color, doorway, 0.06 * scale, { [across]: [end[across], bar] });
  }
  if (thin !== "y") {
    const sill: [number, number] = [doorway.from.y, 0.08 * scale];
    drawPart(figures, iron, doorway, 0, { y: sill });
    drawPart(figures, glowing + color, doorway, 0, {
      y: [sill[0], 1.5 * sill[1]],
      [thin]: [device.position[thin], bar],
    });
  }
  if (!leaf) return;
  const [bottom, height] = [leaf.from[up], leaf.to[up] - leaf.from[up]];
  const margin = 0.04 * scale;
  for (const share of [0.2, 0.7]) {
    drawPart(figures, iron, leaf, margin, { [up]: [bottom + share * height, 0.7 * bar] });
  }
  drawPart(figures, color, leaf, margin, { [up]: [bottom + height, bar] });
  const middle = (leaf.from[across] + leaf.to[across]) / 2;
  drawPart(figures, glowing + color, leaf, 2 * margin, {
    [up]: [bottom + 0.45 * height, Math.min(height, 2.6 * bar)],
    [across]: [middle, 2.6 * bar],
  });
}
