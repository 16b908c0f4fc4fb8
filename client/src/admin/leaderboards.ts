import { runOf } from "../net/api";
import { el } from "../ui/dom";
import { partyText, runText } from "../ui/words";
import { call } from "./api";
import { erasableNames } from "./erasing";
import { poll } from "./poll";
import type { BoardSummary, RankedTime } from "./replies";
import { act, card, dangerButton, dateText, redrawer, replayLink, table } from "./widgets";
import type { Content, View } from "./widgets";

function boardRow(board: BoardSummary): Content[] {
  const href = `#leaderboards/${encodeURIComponent(board.game)}/${board.party_size}/${board.rules_hash}`;
  return [
    el(
      "a",
      { href, "data-key": href },
      `${board.game}, ${partyText(board.party_size).toLowerCase()}`,
    ),
    board.current_rules ? "Today’s" : `Earlier (${board.rules_hash.slice(0, 8)})`,
    `${board.times}`,
    dateText(board.last_unix_ms),
  ];
}

export const boardList: View = (root, signal) => {
  const draw = redrawer(root, (boards: BoardSummary[]) => {
    const rows = boards.sort((a, b) => +b.current_rules - +a.current_rules).map(boardRow);
    const headings = ["Leaderboard", "Rules", "Times", "Latest"];
    return [card("Leaderboards", table(headings, rows, "Nobody has won a round yet."))];
  });
  poll(signal, 5000, async () => {
    draw((await call<{ leaderboards: BoardSummary[] }>("GET", "leaderboards")).leaderboards);
  });
};

function timeRow(time: RankedTime, refresh: () => Promise<void>): Content[] {
  const run = runText(runOf(time));
  const measure = time.time_ms > 0 ? "time" : "score";
  return [
    `${time.rank}`,
    replayLink(time.replay_id, run),
    erasableNames(time.names, refresh),
    `${time.catches}`,
    dateText(time.finished_unix_ms),
    dangerButton({
      verb: "Remove",
      target: `the ${measure} in place ${time.rank}`,
      question: `Remove the ${measure} ${run} for good?`,
      run: () => act(call("DELETE", `times/${time.id}`).then(refresh), `Removed the ${measure}.`),
    }),
  ];
}

export const boardPage: View = (root, signal, subject) => {
  const [game, party_size = "1", rules_hash = ""] = subject.split("/");
  const path = `leaderboards/${encodeURIComponent(game)}?${new URLSearchParams({ party_size, rules_hash })}`;
  const refresh = async () => draw((await call<{ entries: RankedTime[] }>("GET", path)).entries);
  const draw = redrawer(root, (times: RankedTime[]): Node[] => {
    const measure = times.some(({ time_ms }) => time_ms === 0) ? "Score" : "Time";
    const headings = ["Place", measure, "Names", "Catches", "Date", "Action"];
    const rows = times.map((time) => timeRow(time, refresh));
    const title = `${game}, ${partyText(Number(party_size)).toLowerCase()}`;
    return [card(title, table(headings, rows, "No times."))];
  });
  poll(signal, 5000, refresh);
};
