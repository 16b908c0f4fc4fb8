// The mouse and fingers in the picture: the main button uses the tool, and all else the camera.
import { byId, setText } from "../ui/dom";
import type { Aim } from "./aim";
import type { Bench } from "./bench";
import { nameAt, tripleOf } from "./cells";

const zoomPerWheelPixel = 0.0015;
const pixelsPerWheelLine = 33;

interface Touch {
  clientX: number;
  clientY: number;
}

export class Pointer {
  private readonly down = new Map<number, Touch>();
  private doing: "tool" | "orbit" | "slide" | "pinch" | null = null;
  private over: Touch | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly pick: (aim: Aim) => void,
  ) {
    const { canvas } = bench.view;
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.release(event);
    canvas.onpointerleave = () => this.hover(null);
    const stage = byId("picture");
    stage.oncontextmenu = (event) => event.preventDefault();
    stage.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    bench.level.watchContent(() => this.hover(this.over));
  }

  /** Null while the pointer is elsewhere. */
  get aim(): Aim | null {
    return this.over && this.bench.view.aim(this.over);
  }

  private press(event: PointerEvent): void {
    const { view, tool } = this.bench;
    view.canvas.setPointerCapture(event.pointerId);
    view.canvas.focus();
    this.down.set(event.pointerId, event);
    if (this.down.size > 1) {
      if (this.doing === "tool") tool.cancel?.();
      this.doing = "pinch";
    } else if (event.button === 0 && event.altKey) {
      this.pick(view.aim(event));
    } else if (event.button === 0 && tool.press) {
      this.doing = "tool";
      tool.press(view.aim(event));
      // A tool that is done at a press has handed over to another.
      if (this.bench.tool !== tool) this.doing = null;
    } else {
      this.doing = event.button === 1 || event.shiftKey ? "slide" : "orbit";
    }
    view.redraw();
  }

  private move(event: PointerEvent): void {
    const { camera, canvas } = this.bench.view;
    const last = this.down.get(event.pointerId) ?? event;
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (this.down.has(event.pointerId)) this.down.set(event.pointerId, event);
    if (this.doing === "orbit") camera.turn(right, down);
    if (this.doing === "slide")
      camera.slide(right / canvas.clientHeight, down / canvas.clientHeight);
    const other = [...this.down.values()].find((touch) => touch !== event);
    if (this.doing === "pinch" && other) {
      const gap = (touch: Touch) =>
        Math.hypot(touch.clientX - other.clientX, touch.clientY - other.clientY) || 1;
      camera.zoom(gap(last) / gap(event));
      camera.slide(right / canvas.clientHeight / 2, down / canvas.clientHeight / 2);
    }
    this.hover(this.doing === null || this.doing === "tool" ? event : null);
  }

  private release(event: PointerEvent): void {
    const { tool, view } = this.bench;
    if (this.doing === "tool" && event.type === "pointerup") tool.release?.();
    else if (this.doing === "tool") tool.cancel?.();
    this.down.delete(event.pointerId);
    if (this.down.size === 0) this.doing = null;
    view.redraw();
  }

  private roll(event: WheelEvent): void {
    event.preventDefault();
    const { view } = this.bench;
    const pixels =
      event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine);
    view.camera.zoom(Math.exp(pixels * zoomPerWheelPixel), view.aim(event).firmFace?.point);
    view.redraw();
  }

  private hover(touch: Touch | null): void {
    const { tool, view, level } = this.bench;
    this.over = touch;
    const { aim } = this;
    tool.move?.(aim);
    const block = aim?.face?.block;
    setText(
      byId("under-pointer"),
      block ? `${nameAt(level.world, block)} at ${tripleOf(block).join(", ")}` : "",
    );
    setText(byId("hint"), tool.hint);
    if (tool.move || this.doing) view.redraw();
  }
}
