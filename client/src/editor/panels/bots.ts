// Runs the bots, and shows where they went and where they were caught.
import type { Moment } from "../../render/moment";
import { cssColor } from "../../render/numbers";
import { byId, el, setText } from "../../ui/dom";
import { raised } from "../../world/geometry";
import type { Bench } from "../bench";
import { plus, vecOf } from "../cells";
import type { Bots } from "../replies";
import { colors, line, path } from "../sketch";
import { messageOf } from "../toast";
import type { Layer } from "../view";
import { input } from "../widgets";

const routeColors = [0x19e0ff, 0xffffff, 0xffd02e, 0xff5fd0, 0xb08cff];

export class BotLayer implements Layer {
  private bots: Bots | null = null;
  private readonly shown = new Set(["skilled", "careful", "sprinter"]);

  constructor(private readonly bench: Bench) {
    bench.view.layers.push(this);
    byId("run-bots").onclick = () => void this.run();
    bench.level.watchContent(() => {
      if (this.bots) setText(byId("bots-note"), "The level has changed since this run.");
    });
  }

  paint(moment: Moment): void {
    Object.entries(this.bots?.trails ?? {}).forEach(([name, { routes, catches }], at) => {
      if (!this.shown.has(name)) return;
      const color = routeColors[at % routeColors.length];
      for (const route of routes) {
        const points = route.map((point) => raised(vecOf(point), 0.1));
        path(moment, points, { color, alpha: 0.85 });
      }
      for (const place of catches.map(vecOf)) {
        for (const z of [-moment.scale, moment.scale]) {
          const [from, to] = [-1, 1].map((way) =>
            plus(place, { x: way * moment.scale, y: 0.1, z: way * z }),
          );
          line(moment, from, to, { color: colors.ember, pixels: 4 });
        }
      }
    });
  }

  private async run(): Promise<void> {
    const { level, view } = this.bench;
    const start = byId<HTMLButtonElement>("run-bots");
    const seeds = byId<HTMLInputElement>("bot-seeds");
    if (!seeds.reportValidity()) return;
    start.disabled = true;
    setText(byId("bots-note"), "The bots are playing…");
    try {
      await level.settled();
      this.bots = await level.ask<Bots>("bots", { seeds: seeds.valueAsNumber });
      const legend = "Routes are of the first three seeds. A red cross is a catch.";
      setText(byId("bots-note"), this.bots.report.no_route?.message ?? legend);
    } catch (error) {
      this.bots = null;
      setText(byId("bots-note"), messageOf(error));
    }
    start.disabled = false;
    this.showTable();
    view.redraw();
  }

  private showTable(): void {
    const report = this.bots?.report;
    if (!report || report.no_route) return byId("bots-table").replaceChildren();
    const rows = Object.entries(report.strategies).map(([name, tally], at) => {
      const box = input(name, { type: "checkbox", checked: this.shown.has(name) }, () => {
        if (!this.shown.delete(name)) this.shown.add(name);
        this.bench.view.redraw();
      });
      const dash = el("i", { class: "dash" });
      dash.style.setProperty("--color", cssColor(routeColors[at % routeColors.length]));
      const median = tally.median_score_s === null ? "" : `${Math.round(tally.median_score_s)} s`;
      const cells = [`${tally.wins}`, `${tally.uncaught}`, median].map((text) =>
        el("td", {}, text),
      );
      return el("tr", {}, el("th", { scope: "row" }, el("label", {}, box, dash, name)), ...cells);
    });
    const headings = [`Of ${report.seeds}`, "Won", "Uncaught", "Median"];
    byId("bots-table").replaceChildren(
      el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text))),
      ...rows,
    );
  }
}
