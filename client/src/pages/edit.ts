import { startEditor } from "../editor/app";
import type { Bench } from "../editor/bench";
import { importLevel, showChooser, showTrouble, takeNotes } from "../editor/chooser";
import { Level } from "../editor/level";
import { addStructure } from "../editor/panels/blocks";
import { say } from "../editor/toast";
import { byId } from "../ui/dom";

let bench: Bench | null = null;

/** Over the list of levels a structure file becomes a level, and over a level a prefab. */
function take(file: File | undefined): void {
  if (!file) return;
  if (bench && !byId<HTMLDialogElement>("chooser").open) void addStructure(bench, file);
  else importLevel(file);
}

function wireFiles(): void {
  const picker = byId<HTMLInputElement>("file");
  byId("add-structure").onclick = byId("import").onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files?.[0]);
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
}

async function start(): Promise<void> {
  const name = location.hash.slice(1);
  const choose = () => showChooser(bench !== null).catch(showTrouble);
  addEventListener("hashchange", () => location.reload());
  byId("levels").onclick = choose;
  byId("naming-no").onclick = () => byId<HTMLDialogElement>("naming").close();
  wireFiles();
  try {
    if (name) bench = startEditor(await Level.open(name));
  } catch (error) {
    showTrouble(error);
  }
  const notes = takeNotes();
  if (notes) say(notes);
  if (!bench) await choose();
}

void start();

// A view for browser tests and the screenshot script. It is no promised interface.
Object.assign(window, { tiptoeEditor: () => bench });
