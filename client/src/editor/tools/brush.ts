// Places, erases or paints a block, or a stroke of them along the face that was pressed.
import type { Moment } from "../../render/moment";
import { isInBox, type Vec3 } from "../../world/geometry";
import type { Aim, Face } from "../aim";
import type { Bench, Tool } from "../bench";
import { axes, combined, mergedCells, nameAt, tripleOf } from "../cells";
import { colors, outline } from "../sketch";

const hints = {
  place: "Click to place a block, or drag a line. Alt+click picks one. R turns stairs.",
  erase: "Click to erase a block, or drag over many.",
  paint: "Click or drag to give blocks the type in hand. Alt+click picks one.",
};

export class Brush implements Tool {
  readonly hint: string;
  readonly keys = { r: () => this.turn() };
  private hovered: Vec3 | null = null;
  private stroke: { face: Face; cells: Map<string, Vec3> } | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly kind: keyof typeof hints,
  ) {
    this.hint = hints[kind];
  }

  press(aim: Aim): void {
    const face = this.faceOf(aim);
    if (!face) return;
    this.stroke = { face, cells: new Map() };
    this.hovered = this.cellOf(face);
    this.extendTo(this.hovered);
  }

  move(aim: Aim | null): void {
    if (this.stroke && this.hovered) {
      const cell = aim?.along(this.stroke.face, this.hovered);
      return cell ? this.extendTo(cell) : undefined;
    }
    const face = aim && this.faceOf(aim);
    this.hovered = face && this.cellOf(face);
  }

  release(): void {
    const verb = { place: "placing", erase: "erasing", paint: "painting" }[this.kind];
    void this.bench.build(`${verb} blocks`, this.boxes());
    this.stroke = this.hovered = null;
  }

  cancel(): boolean {
    const had = this.stroke !== null;
    this.stroke = null;
    return had;
  }

  paint(moment: Moment): void {
    this.bench.preview(moment, this.boxes());
    const color = this.kind === "erase" ? colors.ember : colors.chalk;
    if (this.hovered) outline(moment, { min: this.hovered, max: this.hovered }, { color });
  }

  private turn(): void {
    const { blockPose } = this.bench;
    this.bench.blockPose = { ...blockPose, quarterTurns: blockPose.quarterTurns + 1 };
  }

  private faceOf(aim: Aim): Face | null {
    return this.kind === "place" ? aim.firmFace : aim.face;
  }

  private cellOf(face: Face): Vec3 {
    return this.kind === "place" ? face.outside : face.block;
  }

  /** A quick hand skips cells, so the way there is filled in. */
  private extendTo(end: Vec3): void {
    const start = this.hovered ?? end;
    const steps = Math.max(1, ...axes.map((axis) => Math.abs(end[axis] - start[axis])));
    for (let step = 1; step <= steps; ++step) {
      const cell = combined(
        start,
        end,
        (from, to) => from + Math.round(((to - from) * step) / steps),
      );
      this.stroke?.cells.set(tripleOf(cell).join(), cell);
    }
    this.hovered = end;
  }

  private boxes() {
    const { world } = this.bench.level;
    const block = this.kind === "erase" ? "air" : this.bench.block;
    return mergedCells(this.stroke?.cells.values() ?? [], (cell) => {
      if (!isInBox(world.bounds, cell.x, cell.y, cell.z)) return null;
      return this.kind === "place" || nameAt(world, cell) !== "air" ? block : null;
    });
  }
}
