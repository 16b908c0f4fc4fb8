import { runText } from "../ui/words";
import { call } from "./api";
import { erasableNames } from "./erasing";
import { poll } from "./poll";
import type { RecentRound } from "./replies";
import { card, dateText, redrawer, replayLink, table, type Content, type View } from "./widgets";

function outcomeText({ outcome, ranked, rank }: RecentRound): string {
  const words = outcome === "won" ? "Won" : "Lost";
  if (!ranked) return `${words}, unranked`;
  return rank === null ? words : `${words}, place ${rank}`;
}

function roundRow(round: RecentRound, refresh: () => unknown): Content[] {
  const run = runText({ seconds: round.time_ms / 1000, score: round.score ?? undefined });
  return [
    dateText(round.finished_unix_ms),
    round.title,
    outcomeText(round),
    replayLink(round.replay_id, run),
    erasableNames(round.names, refresh),
    `${round.catches}`,
    round.event === null ? round.room : `${round.room}, event ${round.event}`,
  ];
}

export const roundList: View = (root, signal) => {
  const refresh = async () => draw((await call<{ rounds: RecentRound[] }>("GET", "rounds")).rounds);
  const draw = redrawer(root, (rounds: RecentRound[]): Node[] => {
    const headings = ["Ended", "Game", "Outcome", "Result", "Names", "Catches", "Room"];
    const rows = rounds.map((round) => roundRow(round, refresh));
    return [card("Recent rounds", table(headings, rows, "No round has ended yet."))];
  });
  poll(signal, 3000, refresh);
};
