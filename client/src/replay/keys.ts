// The replay page's keys, which work whichever control has the focus.

export interface KeyActions {
  toggle(): void;
  skip(direction: number): void;
  step(direction: number): void;
}

export function listenForKeys(isShowing: () => boolean, actions: KeyActions): void {
  const bindings: Partial<Record<string, () => void>> = {
    " ": () => actions.toggle(),
    ArrowLeft: () => actions.skip(-1),
    ArrowRight: () => actions.skip(1),
    ",": () => actions.step(-1),
    ".": () => actions.step(1),
  };

  // Somebody who came to a control by Tab needs Space to work it. One that was clicked only
  // happens to have the focus.
  let tabbedTo: EventTarget | null = null;
  let isTabbing = false;
  addEventListener("focusin", ({ target }) => (tabbedTo = isTabbing ? target : null));
  addEventListener("keyup", () => (isTabbing = false));
  addEventListener("pointerdown", () => {
    isTabbing = false;
    tabbedTo = null;
  });

  addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    isTabbing = key === "Tab";
    const action = bindings[key];
    if (!action || !isShowing() || ctrlKey || metaKey || altKey) return;
    const takesSpace =
      target instanceof HTMLElement && target.matches("button, select, [type=checkbox]");
    if (key === " " && takesSpace) {
      if (target === tabbedTo) return;
      target.blur(); // Or the key's release could still press it.
    }
    event.preventDefault();
    action();
  });
}
