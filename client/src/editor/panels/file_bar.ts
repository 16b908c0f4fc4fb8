// Undo, redo and saving, and what to do when a file has changed under the builder.
import { byId, setShown, setText } from "../../ui/dom";
import { createLevel } from "../chooser";
import type { Level } from "../level";
import { complain, say } from "../toast";
import { askForName } from "../widgets";

export async function save(level: Level): Promise<void> {
  if (!(await level.act("save"))) return;
  const { files, mistakes } = level.draft;
  const isUnfit = mistakes.some(({ stops_play }) => stops_play);
  say(
    `Saved ${files.join(" and ")}.${isUnfit ? " A server refuses it until its mistakes are mended." : ""}`,
  );
}

async function saveCopy({ draft }: Level): Promise<void> {
  const title = await askForName("Name the copy", "Make it", `${draft.name} copy`);
  if (title !== null) await createLevel({ title, copy_of: draft.name }).catch(complain);
}

export function wireFileBar(level: Level): void {
  byId("save").onclick = () => void save(level);
  byId("copy-level").onclick = byId("clash-copy").onclick = () => void saveCopy(level);
  byId("revert").onclick = byId("clash-revert").onclick = () => void level.act("revert");
  level.watch(() => {
    const { draft } = level;
    document.title = `${draft.unsaved ? "• " : ""}${draft.title} – Tiptoe editor`;
    setText(byId("level-name"), draft.title);
    setText(byId("standing"), draft.unsaved ? "Not saved" : draft.own ? "Saved" : "As shipped");
    byId("save").classList.toggle("primary", draft.unsaved);
    setShown(byId("clash"), draft.clash !== "");
    setText(byId("clash-text"), draft.clash);
    for (const [way, text] of [
      ["undo", "Undo"],
      ["redo", "Redo"],
    ] as const) {
      const step = byId<HTMLButtonElement>(way);
      step.onclick = () => void level.act(way);
      step.disabled = draft[way] === null;
      step.title = `${text} ${draft[way] ?? ""}`;
    }
  });

  const lookEveryMs = 3000;
  const look = () => document.hidden || void level.refresh();
  setInterval(look, lookEveryMs);
  addEventListener("focus", look);
  // The server has all else.
  addEventListener("beforeunload", (event) => level.isBusy && event.preventDefault());
}
