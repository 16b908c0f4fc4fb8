import type { Vec3 } from "../world/geometry";
import type { Target } from "../world/pointing";
import type { Moment } from "./moment";

const axes = ["x", "y", "z"] as const;
const signs = [-1, 1];
/** Clear of the faces, so that the terrain does not swallow the lines. */
const margin = 0.02;

/** The edges of a box. Those behind it are hidden by whatever fills it. */
export function drawOutline(
  { marks }: Moment,
  { middle, size }: Target,
  color: number,
  alpha = 1,
): void {
  marks.color(color);
  const corner = (sides: Vec3): Vec3 => {
    const [x, y, z] = axes.map((axis) => middle[axis] + sides[axis] * (size[axis] / 2 + margin));
    return { x, y, z };
  };
  axes.forEach((along, at) => {
    const [across, up] = [axes[(at + 1) % 3], axes[(at + 2) % 3]];
    for (const one of signs) {
      for (const other of signs) {
        const [from, to] = signs.map((end) =>
          corner({ ...middle, [along]: end, [across]: one, [up]: other }),
        );
        marks.band(from, to, 0.08, alpha);
      }
    }
  });
}
