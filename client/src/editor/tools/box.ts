// Drags a box, which grows out of the face that was pressed or into it.
import type { Moment } from "../../render/moment";
import { clamp } from "../../render/numbers";
import type { BlockBox } from "../../world/geometry";
import { boxBetween, clipped, repainting, sizeText, wallsOf, type FilledBox } from "../cells";
import { colors, outline } from "../sketch";
import { PosedTypes } from "../stamp";
import { input, labelled, toggle } from "../widgets";
import { RectangleTool, type Drag } from "./rectangle";

const modes = ["Solid", "Walls", "Dig", "Repaint"] as const;
const maxHeight = 512;

export class BoxTool extends RectangleTool {
  readonly keys = { "+": () => this.grow(1), "=": () => this.grow(1), "-": () => this.grow(-1) };
  protected mode: (typeof modes)[number] = "Solid";
  private height = 3;

  get hint(): string {
    const box = this.drag && this.boxOf(this.drag);
    return `${box ? `${sizeText(box)}.` : "Drag out a box."} + and − change its height.`;
  }

  options(): HTMLElement[] {
    const choose = (mode: typeof this.mode) => {
      this.mode = mode;
      this.bench.announce();
    };
    const buttons = modes.map((mode) => toggle(mode, mode === this.mode, () => choose(mode)));
    return this.mode === "Repaint" ? buttons : [...buttons, this.heightField()];
  }

  override paint(moment: Moment): void {
    const box = this.drag && this.boxOf(this.drag);
    if (!this.drag || !box) return super.paint(moment);
    this.bench.preview(moment, this.partsOf(box, this.drag));
    outline(moment, box, { color: colors.chalk });
  }

  protected heightField(): HTMLElement {
    const range = { type: "number", required: true, min: 1, max: maxHeight, value: this.height };
    const field = input("height", range, (box) => (this.height = box.valueAsNumber));
    return labelled(this.mode === "Dig" ? "Depth" : "Height", field);
  }

  protected finish(drag: Drag): void {
    const { bench, mode } = this;
    const box = this.boxOf(drag);
    if (!box) return;
    const parts = this.partsOf(box, drag);
    if (mode !== "Repaint") return void bench.build("a box", parts);
    const types = new PosedTypes(bench.level.world, bench.blockPose);
    const fills = repainting(bench.level.world, box, types.nameOf(bench.block));
    void bench.promise("repainting a box", parts, { fills, changes: types.changes });
  }

  protected boxOf({ face: { axis, block, outside }, end }: Drag): BlockBox | null {
    const isInward = this.mode === "Dig" || this.mode === "Repaint";
    const [first, behind] = isInward ? [block, outside] : [outside, block];
    const layers = this.mode === "Repaint" ? 1 : this.height;
    const far = { ...end, [axis]: first[axis] + (first[axis] - behind[axis]) * (layers - 1) };
    return clipped(boxBetween(first, far), this.bench.level.world.bounds);
  }

  private partsOf(box: BlockBox, { face }: Drag): FilledBox[] {
    const block = this.mode === "Dig" ? "air" : this.bench.block;
    const parts = this.mode === "Walls" ? wallsOf(box, face.axis) : [box];
    return parts.map((part) => ({ ...part, block }));
  }

  private grow(by: number): void {
    this.height = clamp(this.height + by, 1, maxHeight);
    this.bench.announce();
  }
}
