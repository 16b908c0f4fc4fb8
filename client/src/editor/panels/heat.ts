// The heat map, on the floor. It follows each edit, the slice and the crouch.
import type { Moment } from "../../render/moment";
import { cssColor } from "../../render/numbers";
import { byId, el, setShown, setText } from "../../ui/dom";
import { isRefusal } from "../api";
import type { Bench } from "../bench";
import type { Heat } from "../replies";
import { messageOf } from "../toast";
import type { Layer } from "../view";

const lullMs = 250;

export class HeatLayer implements Layer {
  private isOn = false;
  private heat: Heat | null = null;
  private timer: number | undefined;
  private readonly crouch = byId<HTMLInputElement>("heat-crouch");
  private readonly floor = byId<HTMLInputElement>("heat-floor");

  constructor(private readonly bench: Bench) {
    bench.view.layers.unshift(this);
    byId("heat").onclick = () => this.toggle();
    this.crouch.onchange = this.floor.onchange = () => this.measureSoon();
    bench.level.watchContent(() => this.measureSoon());
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    this.heat = null;
    byId("heat").ariaPressed = String(this.isOn);
    setShown(byId("heat-details"), this.isOn);
    this.measureSoon();
    this.bench.view.redraw();
  }

  paint({ marks }: Moment): void {
    for (const [x, y, z, length, color] of this.isOn ? (this.heat?.strips ?? []) : []) {
      if (y > this.bench.view.topY) continue;
      const middle = z + 0.5;
      marks.color(color).stripe({ x, y, z: middle }, { x: x + length, y, z: middle }, 1, 0.8);
    }
  }

  private measureSoon(): void {
    clearTimeout(this.timer);
    if (!this.isOn) return;
    byId("heat").ariaBusy = "true";
    this.timer = window.setTimeout(() => void this.measure().catch(this.giveUp), lullMs);
  }

  private readonly giveUp = (error: unknown): void => {
    if (isRefusal(error, "overtaken")) return;
    this.heat = null;
    byId("heat").ariaBusy = "false";
    setText(byId("heat-summary"), messageOf(error));
    this.bench.view.redraw();
  };

  private async measure(): Promise<void> {
    const floor = this.floor.value ? this.floor.valueAsNumber : undefined;
    this.heat = await this.bench.level.ask<Heat>("heat", { crouch: this.crouch.checked, floor });
    byId("heat").ariaBusy = "false";
    setText(byId("heat-summary"), this.heat.summary);
    const steps = this.heat.legend.map(({ share, color }) => {
      const step = el("li", {}, share === 0 ? "never" : `${share * 100}%`);
      step.style.setProperty("--color", cssColor(color));
      return step;
    });
    byId("heat-legend").replaceChildren(...steps);
    this.bench.view.redraw();
  }
}
