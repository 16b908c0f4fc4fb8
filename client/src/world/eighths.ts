// A block's cell as 2 by 2 by 2 eighths, one bit each. An eighth is named by its place in a world
// of twice the size, so eighth (x, y, z) lies in block (x >> 1, y >> 1, z >> 1).
import { halfs } from "../protocol/generated";

export const allEighths = 0xff;
export const lowerEighths = 0x0f;

const eighthsByHalf: [half: number, eighths: number][] = [
  [halfs.down, lowerEighths],
  [halfs.up, 0xf0],
  [halfs.north, 0x33],
  [halfs.south, 0xcc],
  [halfs.west, 0x55],
  [halfs.east, 0xaa],
];

export function eighthBit(x: number, y: number, z: number): number {
  return 1 << ((x & 1) | ((z & 1) << 1) | ((y & 1) << 2));
}

/** The union of some `Half` bits. */
export function eighthsOf(halves: number): number {
  return eighthsByHalf.reduce((all, [half, eighths]) => (halves & half ? all | eighths : all), 0);
}
