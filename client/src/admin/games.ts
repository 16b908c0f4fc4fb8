import { el } from "../ui/dom";
import { clockText } from "../ui/words";
import { call } from "./api";
import { poll } from "./poll";
import type { GameSummary, Totals } from "./replies";
import { bar, card, quiet, redrawer, table } from "./widgets";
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
