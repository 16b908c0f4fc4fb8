import { DynamicDrawUsage, Group, Mesh, type Material } from "three";
import { floatsPerVertex, quadGeometry } from "./quad_geometry";

/** What `detail` means is up to the material. */
const layout = { position: 3, tint: 4, detail: 3 };
const stride = floatsPerVertex(layout);
const firstQuads = 512;
/** Any more in one frame are left out. */
const maxQuads = 65536;

/** Quads that are written afresh on every frame, and drawn in one call for each pass. */
export class QuadBatch {
  readonly group = new Group();
  private readonly meshes: Mesh[];
  private values = new Float32Array(firstQuads * 4 * stride);
  private uploaded = quadGeometry(this.values, layout);
  private length = 0;
  private red = 1;
  private green = 1;
  private blue = 1;

  constructor(...passes: { material: Material; order: number }[]) {
    this.meshes = passes.map(({ material, order }) => {
      const mesh = new Mesh(this.uploaded.geometry, material);
      mesh.frustumCulled = false;
      mesh.renderOrder = order;
      mesh.matrixAutoUpdate = false;
      return mesh;
    });
    this.group.matrixAutoUpdate = false;
    this.group.add(...this.meshes);
  }

  /** Of the vertices that follow. */
  color(red: number, green: number, blue: number): void {
    this.red = red;
    this.green = green;
    this.blue = blue;
  }

  vertex(x: number, y: number, z: number, alpha: number, u = 0, v = 0, w = 0): void {
    if (this.length === this.values.length && !this.grow()) return;
    const { values, length: at } = this;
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
    this.length += stride;
  }

  /** Hands what was written to the next render, and starts again. */
  flush(): void {
    if (this.uploaded.buffer.array !== this.values) {
      this.uploaded.geometry.dispose();
      this.uploaded = quadGeometry(this.values, layout);
      for (const mesh of this.meshes) mesh.geometry = this.uploaded.geometry;
    }
    const { geometry, buffer } = this.uploaded;
    buffer.setUsage(DynamicDrawUsage);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.length);
    buffer.needsUpdate = true;
    geometry.setDrawRange(0, (this.length / stride / 4) * 6);
    this.group.visible = this.length > 0;
    this.length = 0;
  }

  private grow(): boolean {
    if (this.values.length >= maxQuads * 4 * stride) return false;
    const larger = new Float32Array(this.values.length * 2);
    larger.set(this.values);
    this.values = larger;
    return true;
  }
}
