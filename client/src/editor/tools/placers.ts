// Tools that add what is no block.
import type { Moment } from "../../render/moment";
import { raised, type Vec3 } from "../../world/geometry";
import type { Aim } from "../aim";
import type { Bench, Tool } from "../bench";
import { tripleOf } from "../cells";
import { freeDeviceName } from "../places";
import { colors } from "../sketch";
import { button } from "../widgets";
import { BoxTool } from "./box";
import type { Drag } from "./rectangle";

/** Reports each place on the floor that is clicked. */
export class FloorPicker implements Tool {
  readonly keys = { escape: () => this.bench.useLastTool() };
  private hovered: Vec3 | null = null;

  constructor(
    private readonly bench: Bench,
    readonly hint: string,
    private readonly onPick: (at: Vec3) => void,
  ) {}

  options(): HTMLElement[] {
    return [button("Done", this.keys.escape)];
  }

  move(aim: Aim | null): void {
    this.hovered = aim?.floor() ?? null;
  }

  press(aim: Aim): void {
    this.move(aim);
  }

  release(): void {
    if (this.hovered) this.onPick(this.hovered);
  }

  paint({ overAll, scale }: Moment): void {
    if (this.hovered)
      overAll.color(colors.honey).ring(raised(this.hovered, 0.05), scale, 0.3 * scale, 1);
  }
}

export class DoorTool extends BoxTool {
  override get hint(): string {
    return "Drag along the floor where the door is to stand. It is made of the block in hand.";
  }

  override options(): HTMLElement[] {
    return [this.heightField()];
  }

  protected override finish(drag: Drag): void {
    const { bench } = this;
    const box = this.boxOf(drag);
    if (!box) return;
    const name = freeDeviceName(bench.level.draft.map, "gate");
    const door = { name, from: tripleOf(box.min), to: tripleOf(box.max), block: bench.block };
    const changes = [{ path: ["doors"], add: door }];
    void bench.promise("adding a door", [{ ...box, block: bench.block }], { changes });
    bench.useLastTool();
  }
}
