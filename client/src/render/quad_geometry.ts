import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";

/** The attributes of a vertex, in order, with their sizes. */
export type Layout = Record<string, number>;

export function floatsPerVertex(layout: Layout): number {
  return Object.values(layout).reduce((sum, size) => sum + size);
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
  const corners = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array((buffer.count / 4) * 6);
  for (let at = 0; at < indices.length; ++at)
    indices[at] = Math.floor(at / 6) * 4 + corners[at % 6];
  geometry.setIndex(new BufferAttribute(indices, 1));
  return { geometry, buffer };
}
