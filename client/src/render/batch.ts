import {
  DynamicDrawUsage,
  Group,
  Mesh,
  type BufferGeometry,
  type InterleavedBuffer,
  type Material,
} from "three";

export interface Pass {
  material: Material;
  order: number;
}

/** How a batch's numbers are drawn. An item is what has one of each attribute. */
export interface Form {
  floatsPerItem: number;
  firstItems: number;
  /** Any more in one frame are left out. */
  maxItems: number;
  geometryOf(values: Float32Array): { geometry: BufferGeometry; buffer: InterleavedBuffer };
  limit(geometry: BufferGeometry, items: number): void;
}

/** Shapes that are written afresh on every frame, and drawn in one call for each pass. */
export class Batch {
  readonly group = new Group();
  protected values: Float32Array;
  private readonly meshes: Mesh[];
  private uploaded: ReturnType<Form["geometryOf"]>;
  private length = 0;

  constructor(
    private readonly form: Form,
    passes: Pass[],
  ) {
    this.values = new Float32Array(form.firstItems * form.floatsPerItem);
    this.uploaded = form.geometryOf(this.values);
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

  /** Hands what was written to the next render, and starts again. */
  flush(): void {
    if (this.uploaded.buffer.array !== this.values) {
      this.uploaded.geometry.dispose();
      this.uploaded = this.form.geometryOf(this.values);
      for (const mesh of this.meshes) mesh.geometry = this.uploaded.geometry;
    }
    const { geometry, buffer } = this.uploaded;
    buffer.setUsage(DynamicDrawUsage);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.length);
    buffer.needsUpdate = true;
    this.form.limit(geometry, this.length / this.form.floatsPerItem);
    this.group.visible = this.length > 0;
    this.length = 0;
  }

  /** Where in `values` the next item goes, or -1 if there is no room. It may replace `values`. */
  protected takePlace(): number {
    const { length: at, form } = this;
    if (at === this.values.length) {
      if (at >= form.maxItems * form.floatsPerItem) return -1;
      const full = this.values;
      (this.values = new Float32Array(2 * at)).set(full);
    }
    this.length += form.floatsPerItem;
    return at;
  }
}
