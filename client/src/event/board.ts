// The standings as a list, which on a projector is laid out to fill the screen.
import { t } from "../language/language";
import { el } from "../ui/dom";
import { runText } from "../ui/words";
import type { Standings, Team } from "./standings";

const rowsInColumn = 10;
const mostOnScreen = 3 * rowsInColumn;
const turnMs = 8000;

export function resultText({ best }: Team): string {
  return best ? runText({ seconds: best.time_ms / 1000, score: best.score ?? undefined }) : "";
}

function progressOf(team: Team): HTMLElement | false {
  const { playing, objectives: total, objectives_done: done } = team;
  if (!playing) return false;
  const label = total > 1 ? `${t("Playing")} ${done}/${total}` : t("Playing");
  return el("span", { class: "progress" }, label);
}

function lineOf(team: Team, { phase }: Standings): HTMLElement {
  const { best, rank } = team;
  const names = team.names.flatMap((name, place) => {
    const isBeaten = best !== null && !best.winners.includes(place);
    const comma = place < team.names.length - 1 && ",";
    return [el("span", { class: isBeaten && "beaten" }, el("bdi", {}, name), comma), " "];
  });
  const isStuck = !best && !team.playing && phase !== "gathering" && team.rounds > 0;
  return el(
    "li",
    { "data-rank": rank ?? "" },
    el("span", { class: "rank" }, String(rank ?? "")),
    el("span", { class: "names" }, ...names),
    progressOf(team),
    isStuck && el("span", { class: "progress quiet" }, t("No win")),
    el("span", { class: "result" }, resultText(team)),
  );
}

/** Where they do not all fit, the screenfuls take turns. */
function screenful(teams: Team[], nowMs: number): Team[] {
  const turn = Math.floor(nowMs / turnMs) % Math.ceil(teams.length / mostOnScreen) || 0;
  return teams.slice(turn * mostOnScreen, (turn + 1) * mostOnScreen);
}

export function showBoard(list: HTMLElement, standings: Standings, onProjector: boolean): void {
  const teams = onProjector ? screenful(standings.teams, performance.now()) : standings.teams;
  const count = Math.min(standings.teams.length, mostOnScreen);
  const columns = Math.max(1, Math.ceil(count / rowsInColumn));
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(Math.max(6, Math.ceil(count / columns))));
  list.style.setProperty("--lines", standings.seats * columns > 3 ? "2" : "1");
  list.replaceChildren(...teams.map((team) => lineOf(team, standings)));
}
