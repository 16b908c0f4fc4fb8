// Bans, erasing a name, and what the server keeps about its players.
import { el } from "../ui/dom";
import { call } from "./api";
import { bansCard } from "./bans";
import { eraseCard } from "./erasing";
import { poll } from "./poll";
import type { Ban, Status } from "./replies";
import { card, quiet, redrawer, table, type View } from "./widgets";

const eventDays = 90;

function ageText(days: number, otherwise: string): string {
  return days === 0 ? otherwise : `At most ${days} ${days === 1 ? "day" : "days"}`;
}

function keptCard([resultDays, replayDays]: number[]): HTMLElement {
  const rows = [
    ["Best times, with names", ageText(resultDays, "For good")],
    ["The latest 200 rounds, with names", ageText(resultDays, "Until newer ones replace them")],
    ["Events, with names", ageText(Math.min(resultDays || eventDays, eventDays), "")],
    ["Recordings, with names", ageText(replayDays, "While ranked, or while there is room")],
    ["Bans, with a name and any address", "Until they end"],
  ];
  return card(
    "What this server keeps",
    table(["What", "For how long"], rows, ""),
    quiet("To limit it, set results.keep_days and replays.keep_days in server.json."),
  );
}

export const peoplePage: View = (root, signal) => {
  const [bans, kept] = [el("div"), el("div")];
  const drawBans = redrawer(bans, (listed: Ban[]) => [bansCard(listed, refresh)]);
  const drawKept = redrawer(kept, (days: number[]) => [keptCard(days)]);
  async function refresh(): Promise<void> {
    drawBans((await call<{ bans: Ban[] }>("GET", "bans")).bans);
    const status = await call<Status>("GET", "status");
    drawKept([status.results_keep_days, status.replays_keep_days]);
  }
  root.append(bans, el("div", { class: "columns" }, eraseCard(refresh), kept));
  poll(signal, 3000, refresh);
};
