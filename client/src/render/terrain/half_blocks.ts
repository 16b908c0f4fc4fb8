// Stairs and half blocks, drawn as the eighths of their cell that they fill.
import { eighthBit, lowerEighths } from "../../world/eighths";
import { sides, topSide, type Faces, type Look, type Side, type Triple } from "./faces";

/** The quarters of a side that one quad can cover, largest first, and its corners in eighths. */
const rectangles = [
  { quarters: 0b1111, from: [0, 0], to: [2, 2] },
  { quarters: 0b0011, from: [0, 0], to: [2, 1] },
  { quarters: 0b1100, from: [0, 1], to: [2, 2] },
  { quarters: 0b0101, from: [0, 0], to: [1, 2] },
  { quarters: 0b1010, from: [1, 0], to: [2, 2] },
  { quarters: 0b0001, from: [0, 0], to: [1, 1] },
  { quarters: 0b0010, from: [1, 0], to: [2, 1] },
  { quarters: 0b0100, from: [0, 1], to: [1, 2] },
  { quarters: 0b1000, from: [1, 1], to: [2, 2] },
];

// From above, only a difference in light tells one step from the next.
const lowerTreadLight = [0.8, 0.8, 0.8, 0.8];
const riserLight = [0.72, 0.72, 1, 1];

/** Which quarters of one of the two layers have a face toward `side`. */
function openQuarters(eighths: number, neighbour: number, side: Side, layer: number): number {
  const beyond = layer + side.sign;
  const covering = beyond === 0 || beyond === 1 ? eighths : neighbour;
  let open = 0;
  for (let quarter = 0; quarter < 4; ++quarter) {
    const at: Triple = [0, 0, 0];
    at[side.across] = quarter & 1;
    at[side.up] = quarter >> 1;
    at[side.axis] = layer;
    if (!(eighths & eighthBit(...at))) continue;
    at[side.axis] = beyond;
    if (!(covering & eighthBit(...at))) open |= 1 << quarter;
  }
  return open;
}

/** `neighbourAt` gives the eighths of the next block on a side that hide what they touch. */
export function addHalfBlock(
  faces: Faces,
  look: Look,
  block: Triple,
  eighths: number,
  neighbourAt: (side: Side) => number,
): void {
  for (const side of sides) {
    for (const layer of [0, 1]) {
      const isLowerTread = side === topSide && layer === 0 && eighths > lowerEighths;
      const light = side.axis !== 1 ? riserLight : isLowerTread ? lowerTreadLight : undefined;
      const corner = ([across, up]: number[], along: number) => {
        const point: Triple = [...block];
        point[side.across] += across / 2;
        point[side.up] += up / 2;
        point[side.axis] += along / 2;
        return point;
      };
      let open = openQuarters(eighths, neighbourAt(side), side, layer);
      for (const { quarters, from, to } of rectangles) {
        if ((open & quarters) !== quarters) continue;
        open &= ~quarters;
        faces.side(look, side, corner(from, layer), corner(to, layer + 1), light);
      }
    }
  }
}
