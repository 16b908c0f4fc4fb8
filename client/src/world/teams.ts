const teams = [
  { color: 0xf0392b, colorName: "red" },
  { color: 0x2f7df6, colorName: "blue" },
  { color: 0x1fb85a, colorName: "green" },
  { color: 0xffd02e, colorName: "yellow" },
  { color: 0x9a5cf0, colorName: "violet" },
  { color: 0xff8a1f, colorName: "orange" },
  { color: 0x19cfcf, colorName: "turquoise" },
  { color: 0xf5f2ea, colorName: "white" },
];

/** Teams count from 1, and 0 is none. */
export function teamNumbered(team: number): (typeof teams)[number] | undefined {
  return teams[team - 1];
}
