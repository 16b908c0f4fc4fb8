import { replayUrl } from "../net/api";
import { el } from "../ui/dom";
import { call } from "./api";
import { poll } from "./poll";
import type { ScriptError } from "./replies";
import { card, dateText, quiet, redrawer } from "./widgets";

function lineOf({ game, message, replay_id, unix_ms }: ScriptError): HTMLElement {
  const link = { href: replayUrl(replay_id), "data-key": replay_id };
  return el(
    "li",
    {},
    el(
      "div",
      { class: "row" },
      el("a", { href: `#games/${encodeURIComponent(game)}` }, game),
      el("span", { class: "quiet grow" }, dateText(unix_ms)),
      replay_id !== "" && el("a", link, "Replay"),
    ),
    el("pre", { class: "problem" }, message),
  );
}

/** The rounds that a script's mistake ended. It takes no room while there are none. */
export function scriptErrors(signal: AbortSignal): HTMLElement {
  const holder = el("div", { id: "script-errors" });
  const draw = redrawer(holder, (errors: ScriptError[]) => {
    if (errors.length === 0) return [];
    const note = quiet("Each ended one round, and its replay leads up to it. The newest is first.");
    return [card("Script errors", note, el("ul", {}, ...errors.map(lineOf)))];
  });
  poll(signal, 3000, async () => {
    draw((await call<{ errors: ScriptError[] }>("GET", "script_errors")).errors);
  });
  return holder;
}
