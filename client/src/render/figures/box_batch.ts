import { DataTexture, FloatType, RGBAFormat, type Matrix4 } from "three";
import { Batch, type Form, type Pass } from "../batch";
import { blueOf, greenOf, redOf } from "../numbers";
import { quadGeometry } from "../quad_geometry";
import { boxesInRow, quadsInBox, texelsInBox } from "./box_shaders";

export type Triple = readonly [number, number, number];

/** Added to a colour, makes it shine by itself. */
export const glowing = 0x1000000;

export interface Finish {
  /** Where the shadow falls. Without it there is none. */
  floorY?: number;
  alpha?: number;
  /** With a line of ink round it, which lifts it off the ground behind. */
  outlined?: boolean;
}

const floatsPerBox = 4 * texelsInBox;

/** Each vertex has only its number. */
function numberedQuads(quads: number) {
  const values = new Float32Array(4 * quads);
  for (let at = 0; at < values.length; ++at) values[at] = at;
  return quadGeometry(values, { number: 1 }).geometry;
}

// The boxes go in a texture. As instances they would take WebGL in software much longer.
const form: Form = {
  floatsPerItem: floatsPerBox,
  firstItems: boxesInRow,
  maxItems: 32768,
  uploadOf(values, passes) {
    const capacity = values.length / floatsPerBox;
    const [width, height] = [texelsInBox * boxesInRow, capacity / boxesInRow];
    const texture = new DataTexture(values, width, height, RGBAFormat, FloatType);
    for (const { material } of passes) material.uniforms.boxes = { value: texture };
    const geometry = numberedQuads(quadsInBox * capacity);
    geometry.addEventListener("dispose", () => texture.dispose());
    const show = (boxes: number) => {
      texture.needsUpdate = true;
      geometry.setDrawRange(0, 6 * quadsInBox * boxes);
    };
    return { geometry, show };
  },
};

/** A frame has hundreds of boxes, so the GPU works out their faces, outlines and shadows. */
export class BoxBatch extends Batch {
  constructor(...passes: Pass[]) {
    super(form, passes);
  }

  /** `middle` and `size` are those within `joint`. box_shaders.ts reads what this writes. */
  add(joint: Matrix4, color: number, middle: Triple, size: Triple, finish: Finish): void {
    const at = this.takePlace();
    if (at < 0) return;
    const { values } = this;
    const { elements } = joint;
    for (let axis = 0; axis < 3; ++axis) {
      for (let part = 4 * axis; part < 4 * axis + 3; ++part)
        values[at + part] = (elements[part] * size[axis]) / 2;
      values[at + 4 * axis + 3] = size[axis];
      values[at + 12 + axis] =
        elements[axis] * middle[0] +
        elements[4 + axis] * middle[1] +
        elements[8 + axis] * middle[2] +
        elements[12 + axis];
    }
    values[at + 15] = finish.floorY ?? 0;
    values[at + 16] = redOf(color);
    values[at + 17] = greenOf(color);
    values[at + 18] = blueOf(color);
    values[at + 19] = finish.alpha ?? 1;
    values[at + 20] = color >= glowing ? 1 : 0;
    values[at + 21] = finish.outlined ? 1 : 0;
    values[at + 22] = finish.floorY === undefined ? 0 : 1;
  }
}
