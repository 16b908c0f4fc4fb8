// Sends a dropped file, and asks which part of it is meant when it is an archive or a world.
import { byId, el, setShown, setText } from "../ui/dom";
import { ask } from "./api";
import type { Draft, Triple } from "./replies";
import { messageOf } from "./toast";
import { refill, tripleFields } from "./widgets";

/** As `tiptoe map import` takes them. */
interface Part {
  entry?: string;
  box?: string;
}

const firstBoxBlocks = 64;

/** Null if the builder thinks better of it. */
function answerTo(question: string, fields: HTMLElement[], read: (pressed: string) => Part) {
  const dialog = byId<HTMLDialogElement>("part");
  setText(byId("part-question"), question);
  refill(byId("part-fields"), ...fields);
  setShown(byId("part-yes"), !fields.some((field) => field instanceof HTMLButtonElement));
  byId("part-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise<Part | null>((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? read(dialog.returnValue) : null);
  });
}

/** It starts on the surface, in the middle of the extent that `refusal` gives. */
function askForBox(refusal: string, earlier?: string): Promise<Part | null> {
  const extent = /(-?\d+),-?\d+,(-?\d+) to (-?\d+),-?\d+,(-?\d+)/.exec(refusal)?.slice(1) ?? [];
  const [west = 0, north = 0, east = 0, south = 0] = extent.map(Number);
  const [x, z] = [west + east, north + south].map((sum) => (sum - firstBoxBlocks) >> 1);
  const usual = [x, 60, z, x + firstBoxBlocks - 1, 100, z + firstBoxBlocks - 1];
  const numbers = earlier?.split(",").map(Number) ?? usual;
  const fields = ["From", "To"].map((corner, at) =>
    tripleFields(corner, numbers.slice(3 * at, 3 * at + 3) as Triple, 1, (value) =>
      numbers.splice(3 * at, 3, ...value),
    ),
  );
  return answerTo(refusal.replace(" with --box", "."), fields, () => ({ box: numbers.join() }));
}

/** Null too where the refusal is not for want of a choice. */
function askForPart(refusal: string, { box }: Part): Promise<Part | null> | null {
  const [cause, ...lines] = refusal.split("\n  ");
  if (box || cause.includes("--box")) return askForBox(cause, box);
  if (!cause.includes("--entry")) return null;
  const entries = lines.map((entry) =>
    /^and \d+ more$/.test(entry) ? el("p", {}, entry) : el("button", { value: entry }, entry),
  );
  const question = cause.replace("name one with --entry", "pick one");
  return answerTo(question, entries, (entry) => ({ entry }));
}

/** Gives the level as it then is, or null if the builder gives up. */
export async function sendFile(action: string, file: File, level = ""): Promise<Draft | null> {
  for (let part: Part = {}; ;) {
    document.body.classList.add("reading");
    try {
      return await ask<Draft>(action, { level, file: file.name, ...part }, file).finally(() =>
        document.body.classList.remove("reading"),
      );
    } catch (error) {
      const asked = askForPart(messageOf(error), part);
      if (!asked) throw error;
      const chosen = await asked;
      if (!chosen) return null;
      part = { ...part, ...chosen };
    }
  }
}
