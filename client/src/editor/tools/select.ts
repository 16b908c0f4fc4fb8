// Selects all that stands on a rectangle, to copy, clear, fill or make a prefab of.
import type { Moment } from "../../render/moment";
import type { BlockBox } from "../../world/geometry";
import { boxBetween, cellsIn, clipped, nameAt, sizeOf, sizeText, tripleOf, vecOf } from "../cells";
import type { Triple } from "../replies";
import { colors, glass, outline } from "../sketch";
import { copyOf, PosedTypes, upright, type Stamp } from "../stamp";
import { say } from "../toast";
import { askForName, button, freeName, tripleFields } from "../widgets";
import { RectangleTool, type Drag } from "./rectangle";
import { holdPrefab, Stamper } from "./stamper";

const maxCopiedCells = 2_000_000;

export class Selector extends RectangleTool {
  readonly keys = { delete: () => this.fill("air"), backspace: () => this.fill("air") };
  private box: BlockBox | null = null;
  private clipboard: Stamp | null = null;

  get hint(): string {
    const box = this.drag ? this.footprintOf(this.drag) : this.box;
    if (!box) return "Drag a rectangle on the ground, to select all that stands on it.";
    return `${sizeText(box)}. Ctrl+C copies, Ctrl+X cuts, and Delete clears.`;
  }

  options(): HTMLElement[] {
    const { box } = this;
    const paste = this.clipboard ? [button("Paste", () => this.paste())] : [];
    if (!box) return paste;
    const resize = (corner: "min" | "max") => (value: Triple) => {
      const resized = { ...box, [corner]: vecOf(value) };
      this.select(boxBetween(resized.min, resized.max));
    };
    return [
      button("Copy", () => this.copy()),
      button("Cut", () => this.cut()),
      ...paste,
      button("Clear", () => this.fill("air")),
      button("Fill", () => this.fill(this.bench.block)),
      button("Make a prefab", () => void this.makePrefab()),
      tripleFields("From", tripleOf(box.min), 1, resize("min")),
      tripleFields("To", tripleOf(box.max), 1, resize("max")),
    ];
  }

  override cancel(): boolean {
    const had = super.cancel() || this.box !== null;
    this.box = null;
    return had;
  }

  override paint(moment: Moment): void {
    const box = this.drag ? this.footprintOf(this.drag) : this.box;
    if (!box) return super.paint(moment);
    glass(moment.marks, box, colors.sky, 0.15);
    outline(moment, box, { color: colors.sky });
  }

  copy(): void {
    const stamp = this.stampOfSelection();
    if (!stamp) return;
    this.clipboard = stamp;
    this.paste();
  }

  cut(): void {
    const { box } = this;
    this.copy();
    if (box && !this.box) void this.bench.build("cutting", [{ ...box, block: "air" }]);
  }

  paste(): void {
    if (this.bench.tool instanceof Stamper) this.bench.useLastTool();
    if (this.clipboard) this.bench.use(new Stamper(this.bench, this.clipboard));
  }

  protected finish(drag: Drag): void {
    const { level, view } = this.bench;
    const { min, max } = this.footprintOf(drag);
    // It reaches as high as anything in it that is not sliced off.
    for (let y = Math.min(level.world.bounds.max.y, view.topY - 1); y > max.y; --y) {
      for (const cell of cellsIn({ min: { ...min, y }, max: { ...max, y } })) {
        if (nameAt(level.world, cell) !== "air") return this.select({ min, max: { ...max, y } });
      }
    }
    this.select({ min, max });
  }

  private footprintOf({ face, end }: Drag): BlockBox {
    // On a wall, it is the wall that is meant, and not the air before it.
    return boxBetween(face.axis === "y" ? face.outside : face.block, end);
  }

  private select(box: BlockBox): void {
    this.box = clipped(box, this.bench.level.world.bounds);
    this.bench.announce();
  }

  private fill(block: string): void {
    const label = block === "air" ? "clearing" : "filling";
    if (this.box) void this.bench.build(`${label} the selection`, [{ ...this.box, block }]);
  }

  private stampOfSelection(): Stamp | null {
    if (!this.box) return null;
    const { x, y, z } = sizeOf(this.box);
    const stamp = x * y * z > maxCopiedCells ? null : copyOf(this.bench.level.world, this.box);
    if (!stamp) say(`A copy may span ${maxCopiedCells.toLocaleString("en")} blocks.`, true);
    else if (stamp.boxes.length === 0) say("There is only air in the selection.", true);
    return stamp?.boxes.length ? stamp : null;
  }

  private async makePrefab(): Promise<void> {
    const { level } = this.bench;
    const taken = level.draft.map.prefabs ?? [];
    const stamp = this.stampOfSelection();
    const wanted =
      stamp && (await askForName("Name the prefab", "Make it", freeName("piece", taken)));
    if (!stamp || !wanted) return;
    const name = freeName(wanted, taken);
    const types = new PosedTypes(level.world, upright);
    const changes = [
      { path: ["prefabs", name], set: types.fillsOf(stamp.boxes) },
      ...types.changes,
    ];
    if (await level.edit(`making ${name}`, { changes })) await holdPrefab(this.bench, name);
  }
}
