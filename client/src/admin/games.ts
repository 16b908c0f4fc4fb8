import { el } from "../ui/dom";
import { clockText } from "../ui/words";
import { call, messageOf } from "./api";
import { poll } from "./poll";
import type { GameDetail, GameSummary, Totals } from "./replies";
import { settingsFields } from "./settings_form";
import { bar, card, onSubmit, quiet, redrawer, table, toast } from "./widgets";
import type { Content, View } from "./widgets";

function totalsCells(totals: Totals | null): Content[] {
  if (!totals?.rounds) return [totals ? "0" : "unknown", "–", "–", "–"];
  const { rounds, wins, catches, played_ms } = totals;
  return [
    `${rounds}`,
    bar(wins / rounds, "Win rate"),
    (catches / rounds).toFixed(1),
    clockText(played_ms / rounds / 1000),
  ];
}

function totalsTable(games: GameSummary[], which: "current_rules" | "all_rules"): HTMLElement {
  const rows = games.map((game) => {
    const href = `#games/${encodeURIComponent(game.name)}`;
    const link = el("a", { href, "data-key": `${which} ${game.name}` }, game.title);
    return [link, ...totalsCells(game[which])];
  });
  return table(["Game", "Rounds", "Win rate", "Catches a round", "Mean length"], rows, "No games.");
}

export const gameList: View = (root, signal) => {
  const draw = redrawer(root, (games: GameSummary[]) => [
    card(
      "Under today’s rules",
      quiet("Pick a game to tune it."),
      totalsTable(games, "current_rules"),
    ),
    card("Under any rules", totalsTable(games, "all_rules")),
  ]);
  poll(signal, 5000, async () =>
    draw((await call<{ games: GameSummary[] }>("GET", "games")).games),
  );
};

function settingsCard(game: GameDetail, path: string, onSaved: (game: GameDetail) => void) {
  const fields = settingsFields(game.schema, game.settings);
  const problem = el("p", { class: "problem", role: "alert" }, game.cannot_save ?? "");
  const save = el("button", { class: "primary", disabled: game.cannot_save !== null }, "Save");
  const note = quiet("For new rounds, whose times are ranked apart.");
  const footer = el("div", { class: "save" }, problem, el("div", { class: "row" }, save, note));
  const form = el("form", {}, el("div", { class: "groups" }, ...fields.groups), footer);
  onSubmit(form, async () => {
    const changes = fields.changes();
    if (Object.keys(changes).length === 0) return toast("Nothing was changed.");
    try {
      onSaved(await call<GameDetail>("PATCH", path, changes));
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
  return card("Settings", form);
}

export const gamePage: View = (root, _signal, name) => {
  const path = `games/${encodeURIComponent(name)}`;
  const show = (game: GameDetail) => {
    const meaning = el(
      "ul",
      { class: "meaning" },
      ...game.meaning.map((line) => el("li", {}, line)),
    );
    const onSaved = (saved: GameDetail) => {
      show(saved);
      root.querySelector<HTMLElement>(".save button")?.focus({ preventScroll: true });
      toast("Saved. The next round uses it.");
    };
    root.replaceChildren(card(game.title, meaning), settingsCard(game, path, onSaved));
  };
  call<GameDetail>("GET", path).then(show, (error) => root.append(card(name, messageOf(error))));
};
