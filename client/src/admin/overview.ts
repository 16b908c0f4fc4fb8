import { el } from "../ui/dom";
import { announceCard } from "./announce";
import { call } from "./api";
import { chart, type Series } from "./chart";
import { poll } from "./poll";
import type { Sample, Status } from "./replies";
import { scriptErrors } from "./script_errors";
import { act, card, quiet, redrawer, table, type View } from "./widgets";

const tickLines: Series[] = [
  { name: "Mean", valueOf: (sample) => sample.tick_mean_ms },
  { name: "99% within", valueOf: (sample) => sample.tick_p99_ms },
];
const crowdLines: Series[] = [
  { name: "Players", valueOf: (sample) => sample.players },
  { name: "Rooms", valueOf: (sample) => sample.rooms },
];

function uptimeText(seconds: number): string {
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  const hours = Math.floor(seconds / 3600);
  return hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`;
}

function tilesOf(status: Status): Node[] {
  const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(bytes < 2 ** 23 ? 1 : 0)} MB`;
  return Object.entries({
    Players: status.players,
    Spectators: status.spectators,
    Rooms: status.rooms,
    Memory: megabytes(status.memory_bytes),
    Replays: megabytes(status.replay_bytes),
    "Up for": uptimeText(status.uptime_seconds),
  }).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, `${value}`)));
}

function refusalsOf(refusals: Status["refusals"]): Node[] {
  const rows = Object.entries(refusals)
    .filter(([, count]) => count > 0)
    .sort(([, first], [, second]) => second - first)
    .map(([reason, count]) => [el("code", {}, reason), `${count}`]);
  return [table(["Reason", "Since the start"], rows, "Nobody has been turned away.")];
}

function configOf(folder: string | null): Node[] {
  if (folder === null) return [quiet("The shipped games, with no config folder.")];
  const onclick = () => act(call("POST", "reload"), "Reloaded. New rounds use it.");
  const reload = el("button", { onclick }, "Reload now");
  return [el("div", { class: "row" }, el("code", { class: "grow" }, folder), reload)];
}

export const overview: View = (root, signal) => {
  const tiles = el("dl", { class: "tiles card" });
  const [ticks, crowd] = [el("div", { class: "chart" }), el("div", { class: "chart" })];
  const [budget, refusals, config] = [quiet(""), el("div"), el("div")];
  root.append(
    tiles,
    scriptErrors(signal),
    el(
      "div",
      { class: "columns" },
      card("Tick time", ticks, budget),
      card("Players", crowd),
      el("div", { class: "stack" }, announceCard(), card("Config", config)),
      card("Refusals", refusals),
    ),
  );

  const drawRefusals = redrawer(refusals, refusalsOf);
  const drawConfig = redrawer(config, configOf);
  poll(signal, 2000, async () => {
    const status = await call<Status>("GET", "status");
    const { samples } = await call<{ samples: Sample[] }>("GET", "history");
    tiles.replaceChildren(...tilesOf(status));
    ticks.replaceChildren(...chart(samples, tickLines, " ms", 1));
    crowd.replaceChildren(...chart(samples, crowdLines, "", 4));
    budget.textContent = `A thread has ${Math.round(1000 / status.tick_rate)} ms to tick all its rooms.`;
    drawRefusals(status.refusals);
    drawConfig(status.config_folder);
  });
};
