// Sets down a copy or a prefab, as often as the builder clicks.
import type { Moment } from "../../render/moment";
import type { Vec3 } from "../../world/geometry";
import type { Aim } from "../aim";
import type { Bench, Tool } from "../bench";
import { boxOf, boxRound, type BoxFill } from "../cells";
import { colors, outline } from "../sketch";
import { posedBoxes, settingDown, upright, type Stamp } from "../stamp";
import { complain } from "../toast";
import { button } from "../widgets";

export class Stamper implements Tool {
  readonly hint =
    "Click to set it down. R turns it, M mirrors it, + and − lift it. Esc puts it away.";
  readonly keys = {
    r: () => this.turn(),
    m: () => this.mirror(),
    "+": () => ++this.lift,
    "=": () => ++this.lift,
    "-": () => --this.lift,
    escape: () => this.bench.useLastTool(),
  };
  private pose = upright;
  private lift = 0;
  private hovered: Vec3 | null = null;

  constructor(
    private readonly bench: Bench,
    readonly stamp: Stamp,
  ) {}

  options(): HTMLElement[] {
    const andRedraw = (act: () => unknown) => () => (act(), this.bench.view.redraw());
    const { r, m, escape, "+": raise, "-": lower } = this.keys;
    const actions = { Turn: r, Mirror: m, Raise: raise, Lower: lower, Done: escape };
    return Object.entries(actions).map(([text, act]) => button(text, andRedraw(act)));
  }

  move(aim: Aim | null): void {
    this.hovered = aim?.firmFace?.outside ?? null;
  }

  press(aim: Aim): void {
    this.move(aim);
  }

  release(): void {
    const { bench, stamp, pose, origin } = this;
    if (!origin) return;
    const edit = settingDown(bench.level.world, stamp, pose, origin);
    void bench.promise(
      `placing ${stamp.prefab ?? "a copy"}`,
      posedBoxes(stamp, pose, origin),
      edit,
    );
  }

  cancel(): boolean {
    this.hovered = null;
    return false;
  }

  paint(moment: Moment): void {
    if (!this.origin) return;
    const boxes = posedBoxes(this.stamp, this.pose, this.origin);
    this.bench.preview(moment, boxes);
    const whole = boxes.length > 0 ? boxRound(boxes) : { min: this.origin, max: this.origin };
    outline(moment, whole, { color: colors.honey });
  }

  private get origin(): Vec3 | null {
    return this.hovered && { ...this.hovered, y: this.hovered.y + this.lift };
  }

  private turn(): void {
    this.pose = { ...this.pose, quarterTurns: (this.pose.quarterTurns + 1) % 4 };
  }

  /** From east to west as it now lies, which undoes its turns and makes them the other way. */
  private mirror(): void {
    const { quarterTurns, mirrored } = this.pose;
    this.pose = { quarterTurns: (4 - quarterTurns) % 4, mirrored: !mirrored };
  }
}

export async function holdPrefab(bench: Bench, prefab: string): Promise<void> {
  try {
    const fills = await bench.level.ask<BoxFill[]>("prefab", { name: prefab });
    if (bench.tool instanceof Stamper) bench.useLastTool();
    bench.use(new Stamper(bench, { prefab, boxes: fills.map(boxOf) }));
  } catch (error) {
    complain(error);
  }
}
