// The tools, their buttons, and the options and hint of the one in use.
import { byId, el, setText, svg } from "../ui/dom";
import type { Aim } from "./aim";
import type { Bench, Tool } from "./bench";
import { nameAt } from "./cells";
import { BoxTool } from "./tools/box";
import { Brush } from "./tools/brush";
import { Selector } from "./tools/select";
import { refill } from "./widgets";

const icons = {
  Look: "M2 12Q12 1 22 12Q12 23 2 12ZM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  Place: "M12 3 20 7v10l-8 4-8-4V7ZM4 7l8 4 8-4M12 11v10",
  Erase: "M3 15 13 4l8 7-8 9H8ZM8 10l8 7M13 20h8",
  Paint: "M4 4h13v6H4ZM17 7h4v6H11v3M9 16h4v6H9Z",
  Box: "M2 10 8 5h14v9l-6 5H2ZM2 10h14v9M16 10l6-5",
  Select: "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M11 3h2M11 21h2M3 11v2M21 11v2",
  Pick: "M14 5l5 5M16 7l3-4 2 2-4 3M15 6 5 16l-2 5 5-2L18 9",
};

export class Toolbox {
  readonly selector: Selector;
  /** In the order of their keys, from 1. */
  readonly tools: Record<keyof typeof icons, Tool>;

  constructor(private readonly bench: Bench) {
    this.selector = new Selector(bench);
    this.tools = {
      Look: {
        hint: "Drag to orbit, Shift+drag to slide, wheel to zoom. The right button does so with any tool.",
      },
      Place: new Brush(bench, "place"),
      Erase: new Brush(bench, "erase"),
      Paint: new Brush(bench, "paint"),
      Box: new BoxTool(bench),
      Select: this.selector,
      Pick: {
        hint: "Click a block to take its type in hand.",
        press: (aim) => {
          if (!this.pick(aim)) return;
          bench.useLastTool();
          this.takeBuildingTool();
        },
      },
    };
    bench.use(this.tools.Look);
    bench.watch(() => this.show());
  }

  /** Gives whether there was a block. */
  pick({ face }: Aim): boolean {
    const name = face ? nameAt(this.bench.level.world, face.block) : "air";
    if (name !== "air") this.bench.hold(name);
    return name !== "air";
  }

  /** For when a block has been chosen: a tool that does something with it. */
  takeBuildingTool(): void {
    const { bench, tools } = this;
    const usesBlock =
      [tools.Paint, tools.Select].includes(bench.tool) || bench.tool instanceof BoxTool;
    if (!usesBlock) bench.use(tools.Place);
  }

  private show(): void {
    const { bench } = this;
    const buttons = Object.entries(this.tools).map(([name, tool], at) => {
      const icon = svg(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: icons[name as keyof typeof icons] }),
      );
      const attributes = {
        type: "button",
        title: `${name} (${at + 1})`,
        "aria-label": name,
        "aria-pressed": String(tool === bench.tool),
        "data-key": name,
      };
      return el(
        "button",
        { ...attributes, onclick: () => bench.use(tool) },
        icon,
        el("span", {}, name),
      );
    });
    refill(byId("tools"), ...buttons);
    refill(byId("options"), ...(bench.tool.options?.() ?? []));
    setText(byId("hint"), bench.tool.hint);
    bench.view.canvas.classList.toggle("looking", !bench.tool.press);
  }
}
