// The list of levels, and the making of a new one. A level's name follows the # of the address.
import { byId, el, setShown, setText } from "../ui/dom";
import { ask } from "./api";
import { sendFile } from "./parts";
import type { Draft, Levels } from "./replies";
import { messageOf } from "./toast";
import { button, quiet } from "./widgets";

const notesKey = "tiptoe.editor.notes";

function goTo({ name, notes = [] }: { name: string; notes?: string[] }): void {
  sessionStorage.setItem(notesKey, notes.join("\n"));
  if (location.hash === `#${name}`) location.reload();
  else location.hash = name;
}

/** What the server had to say when the open level was made. */
export function takeNotes(): string {
  const notes = sessionStorage.getItem(notesKey) ?? "";
  sessionStorage.removeItem(notesKey);
  return notes;
}

export async function createLevel(request: object): Promise<void> {
  goTo(await ask<Draft>("create", {}, request));
}

export function showTrouble(error: unknown): void {
  setText(byId("chooser-trouble"), messageOf(error));
}

export function importLevel(file: File): void {
  sendFile("import", file).then((draft) => draft && goTo(draft), showTrouble);
}

export async function showChooser(canClose: boolean): Promise<void> {
  const dialog = byId<HTMLDialogElement>("chooser");
  setShown(byId("chooser-close"), canClose);
  dialog.oncancel = (event) => canClose || event.preventDefault();
  byId("chooser-close").onclick = () => dialog.close();
  byId("new-level").onsubmit = (event) => {
    event.preventDefault();
    const title = byId<HTMLInputElement>("new-title").value.trim();
    createLevel({ title, starter: byId<HTMLSelectElement>("new-starter").value }).catch(
      showTrouble,
    );
  };
  dialog.showModal();

  const { folder, levels } = await ask<Levels>("levels", {});
  const buttonsOf = (own: boolean) =>
    levels
      .filter((level) => level.own === own)
      .map(({ name, unsaved }) => {
        const element = button(name, () => goTo({ name }));
        if (unsaved) element.append(el("small", {}, "not saved"));
        return element;
      });
  const own = buttonsOf(true);
  setText(byId("folder"), folder);
  byId("own-levels").replaceChildren(...(own.length > 0 ? own : [quiet("None yet.")]));
  byId("shipped-levels").replaceChildren(...buttonsOf(false));
  setShown(byId("shipped"), levels.length > own.length);
}
