import type { Shot } from "../render/shot";
import { byId, el } from "../ui/dom";
import type { Vec3 } from "../world/geometry";
import type { Aim } from "./aim";
import type { View } from "./view";

/** A press that strays less is a click. */
const slackPixels = 3;

export interface Grip {
  press?(): void;
  drag(aim: Aim): void;
  /** Only after a drag. */
  drop?(): void;
}

/** A button that is pinned to a point of the picture, and drags that point. */
export class Handle {
  readonly element: HTMLButtonElement;
  /** Of that point, in the picture. */
  private anchor = { x: 0, y: 0 };

  constructor(view: View, kind: string, grip: Grip) {
    const element = (this.element = el("button", { type: "button", class: `handle ${kind}` }));
    let press: { x: number; y: number; anchor: Handle["anchor"]; isDrag: boolean } | null = null;
    element.onclick = () => grip.press?.();
    element.onpointerdown = ({ button, pointerId, clientX, clientY }) => {
      if (button !== 0) return;
      element.setPointerCapture(pointerId);
      press = { x: clientX, y: clientY, anchor: this.anchor, isDrag: false };
      grip.press?.();
    };
    element.onpointermove = (event) => {
      if (!press) return;
      const [right, down] = [event.clientX - press.x, event.clientY - press.y];
      press.isDrag ||= Math.hypot(right, down) > slackPixels;
      if (press.isDrag) grip.drag(view.aimAt(press.anchor.x + right, press.anchor.y + down));
      view.redraw();
    };
    element.onlostpointercapture = () => {
      if (press?.isDrag) grip.drop?.();
      press = null;
    };
    byId("handles").append(element);
  }

  name(title: string, text = ""): this {
    this.element.title = this.element.ariaLabel = title;
    this.element.textContent = text;
    return this;
  }

  /** Null hides it. */
  place(shot: Shot, point: Vec3 | null): void {
    const at = point && shot.project(point);
    this.element.hidden = !at || at.depth <= 0;
    if (!at) return;
    this.anchor = at;
    this.element.style.transform = `translate(${at.x}px, ${at.y}px)`;
  }
}
