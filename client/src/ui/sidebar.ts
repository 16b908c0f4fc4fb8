import { byId, el, setShown } from "./dom";
import { piecesOf } from "./script_words";

/** A script's lines. The play page and the replay page both have its element. */
export function showSidebar(lines: readonly string[], nameOf: (seat: number) => string): void {
  const sidebar = byId("sidebar");
  const named = lines.map((line) => piecesOf(line, nameOf));
  const state = JSON.stringify(named);
  if (sidebar.dataset.state === state) return;
  sidebar.dataset.state = state;
  setShown(sidebar, lines.length > 0);
  sidebar.replaceChildren(
    ...named.map((pieces) =>
      el("li", {}, ...pieces.map(({ text, isName }) => el(isName ? "bdi" : "span", {}, text))),
    ),
  );
}
