// Devices in the view from above, each with the emblem that players see on it.
import { cssColor } from "../render/numbers";
import { emblemsOf } from "../view/emblems";
import type { Device } from "../world/devices";

const ink = "#2a1c14";
const flag = { color: 0xfffdf6, symbol: "M-4 6V-6l9 3.500-7 3.500v5z" };

/** A door is filled while it is shut. Anything else is a disc, which is hollow once it is active. */
export function drawDevice(
  pen: CanvasRenderingContext2D,
  device: Device,
  all: readonly Device[],
  pixelOf: (place: { x: number; z: number }) => [number, number],
): void {
  const { kind, position, min, max, active } = device;
  const { color, symbol } = emblemsOf(device, all).at(0) ?? flag;
  const [x, y] = pixelOf(position);
  pen.save();
  pen.beginPath();
  if (kind === "door") {
    const [[left, top], [right, bottom]] = [pixelOf(min), pixelOf({ x: max.x + 1, z: max.z + 1 })];
    pen.rect(left, top, right - left, bottom - top);
  } else {
    pen.arc(x, y, 12, 0, 2 * Math.PI);
  }
  Object.assign(pen, { fillStyle: cssColor(color), strokeStyle: active ? cssColor(color) : ink });
  pen.lineWidth = active ? 4 : 2;
  if (!active) pen.fill();
  pen.stroke();
  pen.translate(x, y);
  pen.scale(1.25, 1.25);
  pen.fillStyle = ink;
  pen.fill(new Path2D(symbol));
  pen.restore();
}
