import {
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  type Matrix4,
} from "three";
import { Batch, type Form, type Pass } from "../batch";
import { blueOf, greenOf, redOf } from "../numbers";
import { floatsPerVertex, shapeAsQuads } from "../quad_geometry";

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

/** box_shaders.ts says what each is. */
const layout = { halfX: 4, halfY: 4, halfZ: 4, middle: 3, tint: 4, finish: 4 };

/** Three faces, and then three for the outline. */
const quads = [0, 1, 2, 3, 4, 5];
const corners = Float32Array.from(
  quads.flatMap((quad) => [quad, -1, -1, quad, 1, -1, quad, 1, 1, quad, -1, 1]),
);

const form: Form = {
  floatsPerItem: floatsPerVertex(layout),
  firstItems: 512,
  maxItems: 32768,
  geometryOf(values) {
    const buffer = new InstancedInterleavedBuffer(values, floatsPerVertex(layout));
    const geometry = new InstancedBufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(corners, 3));
    shapeAsQuads(geometry, buffer, layout);
    return { geometry, buffer };
  },
  limit: (geometry: InstancedBufferGeometry, boxes) => (geometry.instanceCount = boxes),
};

/** A frame has hundreds of boxes, so the GPU works out their faces, outlines and shadows. */
export class BoxBatch extends Batch {
  constructor(...passes: Pass[]) {
    super(form, passes);
  }

  /** `middle` and `size` are those within `joint`. */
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
    values[at + 15] = redOf(color);
    values[at + 16] = greenOf(color);
    values[at + 17] = blueOf(color);
    values[at + 18] = finish.alpha ?? 1;
    values[at + 19] = color >= glowing ? 1 : 0;
    values[at + 20] = finish.outlined ? 1 : 0;
    values[at + 21] = finish.floorY === undefined ? 0 : 1;
    values[at + 22] = finish.floorY ?? 0;
  }
}
