// One game's settings. The form shows its file, which can be ahead of what is in force.
import { el } from "../ui/dom";
import { ApiError, call, messageOf } from "./api";
import { fetchCluster } from "./nodes";
import type { GameDetail, Settings } from "./replies";
import { differences, overlaid } from "./setting_values";
import { settingsFields } from "./settings_form";
import { noteEdits } from "./unsaved";
import { card, onSubmit, quiet, toast, type View } from "./widgets";

const savedOf = (game: GameDetail) => game.saved_settings ?? game.settings;

function listed(lead: string, before: Settings, after: Settings): string {
  const lines = differences(before, after).map(({ key, from, to }) => `${key}: ${from} → ${to}`);
  return lines.length > 0 ? [lead, ...lines].join("\n") : "";
}

function standingOf(game: GameDetail): string {
  if (game.cannot_save !== null) return game.cannot_save;
  if (!game.saved_settings) return "This game’s file cannot be read. These values are in force.";
  return listed("Saved, but not in force yet:", game.settings, game.saved_settings);
}

async function savedText(): Promise<string> {
  const { node, problem } = await fetchCluster();
  if (node === null) return "Saved. The next round uses it.";
  if (problem !== null) return `Saved on node ${node}. The others get it once Redis is back.`;
  return "Saved. The next round uses it, and the other nodes are taking it.";
}

class GamePage {
  private readonly path: string;

  constructor(
    private readonly root: HTMLElement,
    private readonly signal: AbortSignal,
    name: string,
  ) {
    this.path = `games/${encodeURIComponent(name)}`;
  }

  fetch(): Promise<GameDetail> {
    return call<GameDetail>("GET", this.path);
  }

  /** `edits` are laid over the file's values. */
  show(game: GameDetail, trouble = standingOf(game), edits: Settings = {}): void {
    if (this.signal.aborted) return;
    const fields = settingsFields(game.schema, savedOf(game), overlaid(savedOf(game), edits));
    noteEdits(this.signal, () => Object.keys(fields.changes()).length > 0);
    const problem = el("p", { class: "problem", role: "alert" }, trouble);
    const save = el("button", { class: "primary", disabled: game.cannot_save !== null }, "Save");
    const note = quiet("For new rounds, whose times are ranked apart.");
    const footer = el("div", { class: "save" }, problem, el("div", { class: "row" }, save, note));
    const form = el("form", {}, el("div", { class: "groups" }, ...fields.groups), footer);
    onSubmit(form, async () => {
      await this.save(game, fields.changes).catch((error) => {
        problem.textContent = messageOf(error);
      });
      if (!form.isConnected)
        this.root.querySelector<HTMLElement>(".save button")?.focus({ preventScroll: true });
    });
    const meaning = game.meaning.map((line) => el("li", {}, line));
    this.root.replaceChildren(
      card(game.title, el("ul", { class: "meaning" }, ...meaning)),
      card("Settings", form),
    );
  }

  private async save(shown: GameDetail, edits: () => Settings): Promise<void> {
    const latest = await this.fetch();
    const meanwhile = listed("These were changed meanwhile:", savedOf(shown), savedOf(latest));
    if (meanwhile) {
      const advice = "Nothing was saved. The form now has them under your edits: save it again.";
      return this.show(latest, `${meanwhile}\n${advice}`, edits());
    }
    if (Object.keys(edits()).length === 0) {
      // An empty save settles a conflict in favour of the value that stands.
      if (latest.conflicts.length > 0) await call("PATCH", this.path, {});
      this.show(latest);
      return toast("Nothing was changed.");
    }
    try {
      this.show(await call<GameDetail>("PATCH", this.path, edits()));
      toast(await savedText());
    } catch (error) {
      // With this status the file was written, and it is the reload that failed.
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      this.show(await this.fetch(), error.message);
    }
  }
}

export const gamePage: View = (root, signal, name) => {
  const page = new GamePage(root, signal, name);
  page.fetch().then(
    (game) => page.show(game),
    (error) => root.append(card(name, messageOf(error))),
  );
};
