import { byId } from "../ui/dom";
import { frontPanel } from "./controls";
import { connectedPads, onFirstDevice, padIntent, type Pad } from "./gamepad";
import { offerPadSettings } from "./pad_settings";

const pollMs = 50;
const backButton = 8;
const startButton = 9;

function commandOf(pad: Pad): "next" | "previous" | "press" | "back" | "menu" | "restart" | null {
  const { right, up, held } = padIntent(pad);
  if (pad.buttons[startButton]?.pressed) return "menu";
  if (pad.buttons[backButton]?.pressed) return "restart";
  if (held.has("jump")) return "press";
  if (held.has("crouch")) return "back";
  if (Math.abs(right - up) < 0.6) return null;
  return right - up > 0 ? "next" : "previous";
}

function press(control: HTMLElement): void {
  if (!(control instanceof HTMLSelectElement)) return control.click();
  control.selectedIndex = (control.selectedIndex + 1) % control.length;
  control.dispatchEvent(new Event("change"));
}

function obey(command: NonNullable<ReturnType<typeof commandOf>>): void {
  if (command === "restart") {
    const isInRound = !byId("game").hidden && !document.querySelector("dialog[open]");
    return isInRound ? byId("restart").click() : undefined;
  }
  const panel = frontPanel() ?? document.querySelector("main:not([hidden], #game)");
  if (!panel) return command === "menu" ? document.getElementById("open-menu")?.click() : undefined;
  if (command === "back" || command === "menu") {
    return panel instanceof HTMLDialogElement ? panel.close() : undefined;
  }
  const controls = [...panel.querySelectorAll<HTMLElement>("button, select, [type=radio]")].filter(
    (control) => control.offsetParent !== null && !control.matches(":disabled"),
  );
  if (controls.length === 0) return;
  const at = controls.findIndex((control) => control === document.activeElement);
  if (command === "press") return press(controls[Math.max(0, at)]);
  controls.at((command === "next" ? at + 1 : Math.max(0, at) - 1) % controls.length)?.focus();
}

/** Lets a gamepad work the menus: the stick moves the focus, A presses, B closes, Start opens. */
export function steerMenusByPad(): void {
  let last: ReturnType<typeof commandOf> = null;
  const poll = () => {
    const command = connectedPads().map(commandOf).find(Boolean) ?? null;
    if (command && command !== last) obey(command);
    last = command;
  };
  onFirstDevice(() => setInterval(poll, pollMs));
  offerPadSettings();
}
