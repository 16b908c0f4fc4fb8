import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from "three";

/** The attributes of a vertex, in order, with their sizes. */
export type Layout = Record<string, number>;

export function floatsPerVertex(layout: Layout): number {
  return Object.values(layout).reduce((sum, size) => sum + size);
}

let knownIndices = new Uint32Array(0);

/** They are the same for every geometry, so they are worked out once. */
function indicesFor(quads: number): Uint32Array {
  if (knownIndices.length < 6 * quads) {
    const corners = [0, 1, 2, 0, 2, 3];
    const indices = new Uint32Array(12 * quads);
    indices.set(knownIndices);
    for (let at = knownIndices.length; at < indices.length; ++at)
      indices[at] = at < 6 ? corners[at] : indices[at - 6] + 4;
    knownIndices = indices;
  }
  return knownIndices.subarray(0, 6 * quads);
}

/** A geometry in which every four vertices of `values` make a quad. */
export function quadGeometry(values: Float32Array, layout: Layout) {
  const buffer = new InterleavedBuffer(values, floatsPerVertex(layout));
  const geometry = new BufferGeometry();
  let offset = 0;
  for (const [name, size] of Object.entries(layout)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
  geometry.setIndex(new BufferAttribute(indicesFor(buffer.count / 4), 1));
  return { geometry, buffer };
}

/** For a layout that begins with the position. The library's own reads every vertex twice, slowly. */
export function sphereRound(values: Float32Array, layout: Layout): Sphere {
  const stride = floatsPerVertex(layout);
  const box = new Box3();
  for (let axis = 0; axis < 3; ++axis) {
    let [low, high] = [Infinity, -Infinity];
    for (let at = axis; at < values.length; at += stride) {
      if (values[at] < low) low = values[at];
      if (values[at] > high) high = values[at];
    }
    box.min.setComponent(axis, low);
    box.max.setComponent(axis, high);
  }
  return box.getBoundingSphere(new Sphere());
}
