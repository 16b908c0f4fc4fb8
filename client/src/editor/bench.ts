// What the builder has in hand, and what every tool and panel works on.
import type { Moment } from "../render/moment";
import type { Aim } from "./aim";
import type { FilledBox } from "./cells";
import type { Edit, Level } from "./level";
import { colors, glass } from "./sketch";
import { PosedTypes, upright, type Pose } from "./stamp";
import type { View } from "./view";

/** What the main button does in the picture. One with no `press` leaves it to the camera. */
export interface Tool {
  /** What to do, for the line under the picture. */
  readonly hint: string;
  press?(aim: Aim): void;
  /** With the button up or down. Null once the pointer has left. */
  move?(aim: Aim | null): void;
  release?(): void;
  /** Gives whether there was anything to give up. */
  cancel?(): boolean;
  paint?(moment: Moment): void;
  /** Its own controls, which lie over the picture. */
  options?(): HTMLElement[];
  /** By `KeyboardEvent.key`, in lower case. */
  readonly keys?: Record<string, () => void>;
}

export class Bench {
  tool: Tool = { hint: "" };
  block = "stone";
  /** Of stairs. */
  blockPose: Pose = upright;
  private lastTool = this.tool;
  private readonly listeners: (() => void)[] = [];
  /** Drawn until the server has answered, so that a stroke does not blink. */
  private readonly promised = new Set<readonly FilledBox[]>();

  constructor(
    readonly level: Level,
    readonly view: View,
  ) {
    view.layers.push({
      paint: (moment) => {
        for (const boxes of this.promised) this.preview(moment, boxes);
        this.tool.paint?.(moment);
      },
    });
  }

  /** Calls `listener` now, and whenever the tool, its options or the block change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
    this.view.redraw();
  }

  use(tool: Tool): void {
    if (tool !== this.tool) {
      this.tool.cancel?.();
      this.tool.move?.(null);
      this.lastTool = this.tool;
    }
    this.tool = tool;
    this.announce();
  }

  useLastTool(): void {
    this.use(this.lastTool);
  }

  hold(block: string): void {
    this.block = block;
    this.blockPose = upright;
    this.announce();
  }

  preview({ marks, world }: Moment, boxes: readonly FilledBox[]): void {
    const colorsByName = new Map(world.blocks.map(({ name, topColor }) => [name, topColor]));
    colorsByName.set("air", colors.ember);
    for (const box of boxes) glass(marks, box, colorsByName.get(box.block) ?? colors.chalk, 0.5);
  }

  /** Sets boxes down, of the block in hand or of air. */
  build(label: string, boxes: readonly FilledBox[]): Promise<boolean> {
    const types = new PosedTypes(this.level.world, this.blockPose);
    return this.promise(label, boxes, { fills: types.fillsOf(boxes), changes: types.changes });
  }

  /** Makes an edit that will look like `boxes`. */
  async promise(label: string, boxes: readonly FilledBox[], edit: Edit): Promise<boolean> {
    this.promised.add(boxes);
    const made = await this.level.edit(label, edit);
    this.promised.delete(boxes);
    this.view.redraw();
    return made;
  }
}
