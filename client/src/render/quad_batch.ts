import { DynamicDrawUsage } from "three";
import { Batch, type Form, type Pass } from "./batch";
import { floatsPerVertex, quadGeometry } from "./quad_geometry";

/** What `detail` means is up to the material. */
const layout = { position: 3, tint: 4, detail: 3 };

const form: Form = {
  floatsPerItem: floatsPerVertex(layout),
  firstItems: 4 * 512,
  maxItems: 4 * 65536,
  uploadOf(values) {
    const { geometry, buffer } = quadGeometry(values, layout);
    buffer.setUsage(DynamicDrawUsage);
    const show = (vertices: number) => {
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, vertices * buffer.stride);
      buffer.needsUpdate = true;
      geometry.setDrawRange(0, (vertices / 4) * 6);
    };
    return { geometry, show };
  },
};

/** Every four vertices make a quad. */
export class QuadBatch extends Batch {
  private red = 1;
  private green = 1;
  private blue = 1;

  constructor(...passes: Pass[]) {
    super(form, passes);
  }

  /** Of the vertices that follow. */
  color(red: number, green: number, blue: number): void {
    this.red = red;
    this.green = green;
    this.blue = blue;
  }

  vertex(x: number, y: number, z: number, alpha: number, u = 0, v = 0, w = 0): void {
    const at = this.takePlace();
    if (at < 0) return;
    const { values } = this;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = this.red;
    values[at + 4] = this.green;
    values[at + 5] = this.blue;
    values[at + 6] = alpha;
    values[at + 7] = u;
    values[at + 8] = v;
    values[at + 9] = w;
  }
}
