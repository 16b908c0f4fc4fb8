import { phrase } from "../language/language";

const teams = [
  { color: 0xf0392b, colorName: phrase("red") },
  { color: 0x2f7df6, colorName: phrase("blue") },
  { color: 0x1fb85a, colorName: phrase("green") },
  { color: 0xffd02e, colorName: phrase("yellow") },
  { color: 0x9a5cf0, colorName: phrase("violet") },
  { color: 0xff8a1f, colorName: phrase("orange") },
  { color: 0x19cfcf, colorName: phrase("turquoise") },
  { color: 0xf5f2ea, colorName: phrase("white") },
];

/** Teams count from 1, and 0 is none. */
export function teamNumbered(team: number): (typeof teams)[number] | undefined {
  return teams[team - 1];
}
