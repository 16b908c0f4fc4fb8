// What a watchman wears.
import { bothSides, glowing, type Boxes } from "./boxes";

export interface Outfit {
  coat: number;
  legs: number;
  /** Of the whole figure, over which his mood is shown. */
  height: number;
  /** From the neck. */
  drawHeadgear(boxes: Boxes): void;
  /** From the hips. `swing` is that of his legs. */
  drawTrimmings(boxes: Boxes, swing: number): void;
}

export const navy = 0x2b3050;
export const white = 0xf2efe8;
const brass = 0xf2c540;
const robe = 0x5a3fb0;
const midnight = 0x3a2a80;

const uniform: Outfit = {
  coat: 0x8f2f3a,
  legs: navy,
  height: 2.3,
  drawHeadgear(boxes) {
    boxes.box(navy, [0, 0.6, 0], [0.62, 0.3, 0.58]);
    boxes.box(brass, [0, 0.5, 0], [0.64, 0.06, 0.6]);
    boxes.box(navy, [0, 0.45, 0.34], [0.56, 0.05, 0.22]);
    boxes.box(glowing + brass, [0, 0.64, 0.3], [0.14, 0.14, 0.03]);
    boxes.box(white, [0, 0.82, 0.14], [0.1, 0.2, 0.26]);
  },
  drawTrimmings(boxes) {
    boxes.box(navy, [0, 0.18, 0], [0.92, 0.11, 0.74]);
    for (const y of [0.18, 0.4, 0.58]) boxes.box(brass, [0, y, 0.37], [0.1, 0.09, 0.04]);
    bothSides((side) => boxes.box(brass, [side * 0.46, 0.73, 0], [0.26, 0.06, 0.28]));
  },
};

const wizard: Outfit = {
  coat: robe,
  legs: midnight,
  height: 2.75,
  drawHeadgear(boxes) {
    boxes.box(white, [0, -0.06, 0.34], [0.5, 0.3, 0.22]);
    boxes.box(white, [0, -0.3, 0.41], [0.34, 0.24, 0.16]);
    boxes.box(white, [0, -0.5, 0.43], [0.16, 0.2, 0.12]);
    // Worn far back, or from above the brim would hide which way he faces.
    boxes.joint([0, 0.46, -0.08], { pitch: -0.35 }, () => {
      boxes.box(midnight, [0, 0, 0], [0.9, 0.07, 0.82]);
      boxes.box(brass, [0, 0.08, 0], [0.58, 0.1, 0.56]);
      boxes.box(robe, [0, 0.24, 0], [0.5, 0.26, 0.48]);
      boxes.box(glowing + brass, [0, 0.26, 0.25], [0.14, 0.14, 0.03]);
      boxes.box(robe, [0, 0.48, 0], [0.34, 0.26, 0.32]);
      boxes.joint([0, 0.58, 0], { roll: 0.45 }, () => {
        boxes.box(robe, [0, 0.12, 0], [0.19, 0.3, 0.18]);
        boxes.box(glowing + brass, [0, 0.32, 0], [0.12, 0.12, 0.12]);
      });
    });
  },
  drawTrimmings(boxes, swing) {
    boxes.box(brass, [0, 0.12, 0], [0.92, 0.07, 0.74]);
    boxes.joint([0, 0.05, 0], { roll: -0.1 * swing }, () => {
      boxes.box(robe, [0, -0.18, 0], [0.94, 0.4, 0.78]);
      boxes.box(brass, [0, -0.37, 0], [0.98, 0.06, 0.82]);
    });
    for (const [x, y] of [
      [-0.24, 0.55],
      [0.2, 0.4],
      [-0.06, 0.27],
    ]) {
      boxes.box(glowing + brass, [x, y, -0.37], [0.09, 0.09, 0.03]);
    }
  },
};

/** One that only a newer server knows is the uniform. */
export function outfitNamed(name: string | undefined): Outfit {
  return name === "wizard" ? wizard : uniform;
}
