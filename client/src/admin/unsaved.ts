// Keeps a form's edits from being dropped without a word.
import { confirmed } from "./widgets";

let hasEdits = () => false;

/** `check` says whether the screen has unsaved edits, until `signal` is aborted. */
export function noteEdits(signal: AbortSignal, check: () => boolean): void {
  hasEdits = () => !signal.aborted && check();
}

/** Asks, if the screen has unsaved edits. */
export async function mayLeave(): Promise<boolean> {
  return !hasEdits() || confirmed("Your changes are not saved. Discard them?", "Discard");
}

export function askBeforeUnload(): void {
  addEventListener("beforeunload", (event) => hasEdits() && event.preventDefault());
}
