import { byId, setText } from "../ui/dom";
import { messageOf } from "./api";

const retryMs = 3000;

/** Each failing poll's trouble. The banner shows one of them. */
const troubles = new Map<symbol, string>();

function noteTrouble(poller: symbol, trouble?: string): void {
  if (trouble) troubles.set(poller, trouble);
  else troubles.delete(poller);
  setText(byId("trouble"), [...troubles.values()][0] ?? "");
}

/** Runs `work` now, and again `pauseMs` after each run, while the tab can be seen. */
export function poll(signal: AbortSignal, pauseMs: number, work: () => Promise<void>): void {
  const poller = Symbol();
  signal.addEventListener("abort", () => noteTrouble(poller));
  const run = async (): Promise<void> => {
    if (signal.aborted) return;
    let trouble: string | undefined;
    if (!document.hidden) await work().catch((error) => (trouble = messageOf(error)));
    if (signal.aborted) return;
    noteTrouble(poller, trouble);
    setTimeout(run, trouble ? retryMs : pauseMs);
  };
  void run();
}
