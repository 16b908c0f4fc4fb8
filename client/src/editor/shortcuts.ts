// The keyboard. docs/level-design.md lists these.
import type { Bench } from "./bench";

/** By `KeyboardEvent.key` in lower case, after "ctrl+" for Ctrl or Cmd and then any "shift+". */
export type Shortcuts = Record<string, () => unknown>;

const slidePerPress = 0.04;
const turnPixelsPerPress = 20;

/** By the keys' places, as in the game: how far right and down to drag the ground. */
const slides: Record<string, [number, number]> = {
  KeyW: [0, 1],
  KeyA: [1, 0],
  KeyS: [0, -1],
  KeyD: [-1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [-1, 0],
};
const turns: Record<string, number> = { KeyQ: 1, KeyE: -1 };

/** Whether the keys are somebody's text. The target may be of another frame. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const takesText = "input:not([type=checkbox], [type=range]), textarea, select";
  return (target as Element).matches?.(takesText) ?? false;
}

export function wireShortcuts(bench: Bench, shortcuts: Shortcuts): void {
  const { view } = bench;
  const actionOf = (event: KeyboardEvent) => {
    const { code, shiftKey, target } = event;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) return shortcuts[`ctrl+${shiftKey ? "shift+" : ""}${key}`];
    if (key === "escape" && bench.tool.cancel?.()) return () => bench.announce();
    if (code.startsWith("Arrow") && target instanceof HTMLInputElement) return undefined;
    if (code in slides)
      return () =>
        view.camera.slide(slides[code][0] * slidePerPress, slides[code][1] * slidePerPress);
    if (code in turns) return () => view.camera.turn(turns[code] * turnPixelsPerPress, 0);
    return bench.tool.keys?.[key] ?? shortcuts[key] ?? shortcuts[code];
  };
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const isSaving = (event.ctrlKey || event.metaKey) && event.key === "s";
    if (isTyping(event) && !isSaving) return;
    // What was typed counts once its field is left.
    if (isSaving) view.canvas.focus();
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
    view.redraw();
  });
}
