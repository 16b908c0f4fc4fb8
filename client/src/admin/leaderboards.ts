import { replayUrl, runOf } from "../net/api";
import { el } from "../ui/dom";
import { partyText, runText } from "../ui/words";
import { call } from "./api";
import { poll } from "./poll";
import type { BoardSummary, RankedTime } from "./replies";
import { act, card, dangerButton, dateText, playerName, redrawer, table } from "./widgets";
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

type Remove = (request: Promise<unknown>, success: string) => void;

function removableName(name: string, remove: Remove): HTMLElement {
  const button = dangerButton({
    verb: "Remove",
    target: `the name ${name}`,
    question: `Replace “${name}” with “Anonymous” on every leaderboard? Those times stay, without their replays.`,
    run: () => remove(call("POST", "remove-name", { name }), "Removed the name."),
  });
  button.textContent = "×";
  button.title = "Remove this name";
  return el("span", { class: "chip" }, playerName(name), button);
}

function timeRow(time: RankedTime, remove: Remove): Content[] {
  const run = runText(runOf(time));
  const measure = time.time_ms > 0 ? "time" : "score";
  return [
    `${time.rank}`,
    time.replay_id ? el("a", { href: replayUrl(time.replay_id), title: "Watch" }, run) : run,
    el("span", { class: "chips" }, ...time.names.map((name) => removableName(name, remove))),
    `${time.catches}`,
    dateText(time.finished_unix_ms),
    dangerButton({
      verb: "Remove",
      target: `the ${measure} in place ${time.rank}`,
      question: `Remove the ${measure} ${run} for good?`,
      run: () => remove(call("DELETE", `times/${time.id}`), `Removed the ${measure}.`),
    }),
  ];
}

export const boardPage: View = (root, signal, subject) => {
  const [game, party_size = "1", rules_hash = ""] = subject.split("/");
  const path = `leaderboards/${encodeURIComponent(game)}?${new URLSearchParams({ party_size, rules_hash })}`;
  const refresh = async () => draw((await call<{ entries: RankedTime[] }>("GET", path)).entries);
  const remove: Remove = (request, success) => act(request.then(refresh), success);
  const draw = redrawer(root, (times: RankedTime[]) => {
    const measure = times.some(({ time_ms }) => time_ms === 0) ? "Score" : "Time";
    const headings = ["Place", measure, "Names", "Catches", "Date", "Action"];
    const rows = times.map((time) => timeRow(time, remove));
    const title = `${game}, ${partyText(Number(party_size)).toLowerCase()}`;
    return [card(title, table(headings, rows, "No times."))];
  });
  poll(signal, 5000, refresh);
};
