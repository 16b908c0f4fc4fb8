import { byId } from "../ui/dom";
import { actions, withoutSlack, type Action, type Intent, type Stick } from "./intent";

const stickReachPx = 44;

// One thumb cannot hold two buttons, so these stay on until tapped again.
const gaitActions: readonly Action[] = ["crouch", "sprint"];

/** The stick, which comes to wherever a thumb lands in its zone, and the buttons. */
export class TouchControls {
  private readonly zone = byId("stick-zone");
  private readonly base = byId("stick");
  private readonly buttons = new Map<Action, HTMLElement>();
  private readonly held = new Set<Action>();
  private thumb: { pointerId: number; x: number; y: number } | null = null;
  private stick: Stick = { right: 0, up: 0 };

  constructor(private readonly onChange: () => void) {
    this.zone.addEventListener("pointerdown", (event) => this.grab(event));
    this.zone.addEventListener("pointermove", (event) => this.drag(event));
    this.zone.addEventListener("lostpointercapture", (event) => {
      if (event.pointerId === this.thumb?.pointerId) this.letGo();
    });
    for (const action of actions) this.watchButton(action, byId(`touch-${action}`));
  }

  intent(): Intent {
    return { ...this.stick, held: this.held };
  }

  releaseAll(): void {
    for (const action of actions) this.hold(action, false);
    this.letGo();
  }

  resetGait(): void {
    for (const gait of gaitActions) this.hold(gait, false);
  }

  private watchButton(action: Action, button: HTMLElement): void {
    this.buttons.set(action, button);
    const isGait = gaitActions.includes(action);
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      const on = !isGait || !this.held.has(action);
      if (isGait) this.resetGait();
      this.hold(action, on);
    });
    if (!isGait) button.addEventListener("lostpointercapture", () => this.hold(action, false));
  }

  private hold(action: Action, on: boolean): void {
    if (on === this.held.has(action)) return;
    if (on) this.held.add(action);
    else this.held.delete(action);
    this.buttons.get(action)?.setAttribute("aria-pressed", String(on));
    this.onChange();
  }

  private grab({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (this.thumb) return;
    this.zone.setPointerCapture(pointerId);
    this.thumb = { pointerId, x, y };
    const { left, top, width, height } = this.base.getBoundingClientRect();
    this.base.style.setProperty("--shift", `${x - left - width / 2}px, ${y - top - height / 2}px`);
  }

  private drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.thumb?.pointerId) return;
    const right = (clientX - this.thumb.x) / stickReachPx;
    const up = (this.thumb.y - clientY) / stickReachPx;
    const knobScalePx = stickReachPx / Math.max(1, Math.hypot(right, up));
    this.base.style.setProperty("--knob", `${right * knobScalePx}px, ${-up * knobScalePx}px`);
    this.stick = withoutSlack(right, up);
    this.onChange();
  }

  private letGo(): void {
    this.thumb = null;
    this.stick = { right: 0, up: 0 };
    for (const name of ["--shift", "--knob"]) this.base.style.removeProperty(name);
    this.onChange();
  }
}
