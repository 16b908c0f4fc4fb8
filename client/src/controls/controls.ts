import type { CallKind } from "../protocol/packets";
import { byId } from "../ui/dom";
import { callOfKey, callOfPad } from "./calls";
import { connectedPads, padAim, padIntent, type Pad } from "./gamepad";
import { combine, isIdle, type Device, type Intent } from "./intent";
import { Keyboard } from "./keyboard";
import { TouchControls } from "./touch";

let panels: HTMLElement[] | undefined;

/** A dialog or the results card, if one is in front of the scene. It is asked very often. */
export function frontPanel(): Element | null {
  panels ??= [...document.querySelectorAll("dialog"), byId("results")];
  return panels.find((one) => (one instanceof HTMLDialogElement ? one.open : !one.hidden)) ?? null;
}

/** Every device at once. It also knows which was used last, so that hints name the right one. */
export class Controls {
  device: Device = "keyboard";
  /** Whether the present game has anything to throw or to point at. */
  canThrow = false;
  /** Called the moment that a key or a finger moves. A gamepad can only be polled. */
  onChange = () => {};
  onCall: (call: CallKind) => void = () => {};
  private padCall: CallKind | undefined;
  private readonly keyboard = new Keyboard();
  private readonly touch = new TouchControls(() => this.onChange());

  constructor(private readonly scene: HTMLElement) {
    this.use(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", ({ code }) => {
      this.keyboard.release(code);
      this.onChange();
    });
    addEventListener(
      "pointerdown",
      ({ pointerType }) => pointerType === "touch" && this.use("touch"),
    );
    // A key that comes up while the page is not listening would stay down for ever.
    addEventListener("blur", () => this.releaseAll());
    addEventListener("contextmenu", () => this.keyboard.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
    // Safari on iOS zooms at a double tap whatever `touch-action` says.
    for (const surface of scene.querySelectorAll("canvas, #stick-zone, #touch-buttons")) {
      surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
      surface.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    // A clicked button would keep the focus, and with it the Space that is meant for a jump.
    for (const button of scene.querySelectorAll("button")) {
      if (!button.closest("#results")) button.onmousedown = (event) => event.preventDefault();
    }
  }

  /** Lets go of a crouch or a sprint that was tapped on. */
  resetGait(): void {
    this.touch.resetGait();
  }

  intent(): Intent {
    if (frontPanel()) return combine([]);
    const connected = connectedPads();
    this.hearCallFrom(connected);
    const pads = combine(connected.map((pad) => padIntent(pad, this.canThrow)));
    if (!isIdle(pads) || (this.canThrow && connected.some(padAim))) this.use("gamepad");
    return combine([this.keyboard.intent(), this.touch.intent(), pads]);
  }

  private hearCallFrom(pads: Pad[]): void {
    const call = pads.map(callOfPad).find(Boolean);
    if (call && call !== this.padCall) this.onCall(call);
    this.padCall = call;
  }

  private press(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are released under Command.
    if (event.metaKey || event.ctrlKey || event.altKey) return this.releaseAll();
    if (event.code === "Space" && document.activeElement instanceof HTMLButtonElement) return;
    if (this.scene.hidden || frontPanel()) return;
    const call = callOfKey(event.code);
    if (call && !event.repeat) this.onCall(call);
    if (!this.keyboard.press(event.code)) return;
    event.preventDefault();
    // The player is back at the game, so the next Space is a jump.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.use("keyboard");
    this.onChange();
  }

  private releaseAll(): void {
    this.keyboard.releaseAll();
    this.touch.releaseAll();
    this.onChange();
  }

  private use(device: Device): void {
    this.device = device;
    const { dataset } = document.documentElement;
    if (dataset.device !== device) dataset.device = device;
  }
}
