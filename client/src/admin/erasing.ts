// Erasing a name, from wherever the page shows one or as it is typed.
import { el } from "../ui/dom";
import { call, messageOf } from "./api";
import { fetchCluster } from "./nodes";
import type { Erased } from "./replies";
import { card, confirmed, dangerButton, onSubmit, playerName, quiet, toast } from "./widgets";

const questionOn = (name: string) =>
  `Replace “${name}” with “Anonymous”, in any letter case, on every leaderboard and in every recording and past round? This cannot be undone.`;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

async function erase(name: string): Promise<boolean> {
  try {
    const { node, problem } = await fetchCluster();
    const erased = await call<Erased>("POST", "remove-name", { name });
    const places = `${counted(erased.changed, "time")} and ${counted(erased.recordings, "recording")}`;
    const sentences = [
      `Removed the name from ${places}${node === null ? "" : ` on node ${node}`}.`,
      erased.recordings_left > 0 && `${erased.recordings_left} more are being searched.`,
      node !== null && `The other nodes follow${problem === null ? "" : " once Redis is back"}.`,
    ];
    toast(sentences.filter(Boolean).join(" "));
    return true;
  } catch (error) {
    toast(messageOf(error), true);
    return false;
  }
}

/** Each with a button that erases it. */
export function erasableNames(names: string[], refresh: () => unknown): HTMLElement {
  const chipOf = (name: string) => {
    const button = dangerButton({
      verb: "Remove",
      target: `the name ${name}`,
      question: questionOn(name),
      run: async () => (await erase(name)) && refresh(),
    });
    button.textContent = "×";
    button.title = "Remove this name";
    return el("span", { class: "chip" }, playerName(name), button);
  };
  return el("span", { class: "chips" }, ...names.map(chipOf));
}

export function eraseCard(refresh: () => unknown): HTMLElement {
  const label = "The name to remove";
  const input = el("input", {
    required: true,
    autocomplete: "off",
    "aria-label": label,
    placeholder: label,
  });
  const form = el("form", { class: "row" }, input, el("button", { class: "danger" }, "Remove"));
  onSubmit(form, async () => {
    const name = input.value;
    if (!(await confirmed(questionOn(name), "Remove")) || !(await erase(name))) return;
    form.reset();
    refresh();
  });
  const note =
    "It leaves every leaderboard, recording, past round, event and open room. Times and replays stay. Somebody who takes the name later is not affected.";
  return card("Remove a name", form, quiet(note));
}
