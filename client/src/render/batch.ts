import { Group, Mesh, type BufferGeometry, type ShaderMaterial } from "three";

export interface Pass {
  material: ShaderMaterial;
  order: number;
}

/** The GPU's side of a batch's numbers. */
export interface Upload {
  geometry: BufferGeometry;
  /** Has the next render draw so many items, as they now are. */
  show(items: number): void;
}

/** How a batch's numbers are drawn. */
export interface Form {
  floatsPerItem: number;
  firstItems: number;
  /** Any more in one frame are left out. */
  maxItems: number;
  uploadOf(values: Float32Array, passes: Pass[]): Upload;
}

/** Shapes that are written afresh on every frame, and drawn in one call for each pass. */
export class Batch {
  readonly group = new Group();
  protected values: Float32Array;
  private readonly meshes: Mesh[];
  /** Null once `values` has outgrown it. */
  private upload: Upload | null;
  private length = 0;

  constructor(
    private readonly form: Form,
    private readonly passes: Pass[],
  ) {
    this.values = new Float32Array(form.firstItems * form.floatsPerItem);
    const { geometry } = (this.upload = form.uploadOf(this.values, passes));
    this.meshes = passes.map(({ material, order }) => {
      const mesh = new Mesh(geometry, material);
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
    if (!this.upload) {
      this.upload = this.form.uploadOf(this.values, this.passes);
      for (const mesh of this.meshes) mesh.geometry = this.upload.geometry;
    }
    this.upload.show(this.length / this.form.floatsPerItem);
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
      this.upload?.geometry.dispose();
      this.upload = null;
    }
    this.length += form.floatsPerItem;
    return at;
  }
}
