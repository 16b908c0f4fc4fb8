// The results as Markdown. Each figure is a median, with the least and the most in brackets.
import { onResults, tiptoe } from "./contenders.mjs";

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function spread(values, digits) {
  if (values.length === 0) return "failed";
  const figures = [median(values), Math.min(...values), Math.max(...values)];
  const [middle, least, most] = figures.map((figure) => figure.toFixed(digits));
  return least === most ? middle : `${middle} (${least} to ${most})`;
}

function table(heads, rows) {
  if (rows.length === 0) return "";
  return [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const onTime = (ticks) => `${sum(ticks.map((t) => t.onTime))} of ${sum(ticks.map((t) => t.due))}`;

/** A row for each trial. A column is its heading, its digits and its figure. */
function tableOf(trials, columns) {
  const rows = trials.map(({ contender, players, runs }) => [
    contender.name,
    players,
    ...columns.map(([, digits, figure]) => spread(runs.map(figure), digits)),
  ]);
  return table(["Server", "Players", ...columns.map(([head]) => head)], rows);
}

const costColumns = [
  ["CPU µs a player-tick", 1, (run) => run.cpuUs],
  ["% of a core", 0, (run) => 100 * run.coreShare],
  ["Idle MB", 1, (run) => run.idleMb],
  ["KB a player", 1, (run) => run.playerKb],
  ["Bytes down a second", 0, (run) => run.report.bytes_down_per_player_per_s],
  ["Updates a second", 1, (run) => run.report.updates_per_player_per_s],
];

const playColumns = [
  ["Inputs a second", 1, ({ report }) => report.inputs_per_player_per_s],
  ["% of updates moving", 1, ({ report }) => 100 * report.moving_share],
  ["% of updates seen", 1, ({ report }) => 100 * report.seen_share],
  ["Catches a minute", 2, ({ report }) => (60 * report.catches) / report.joined / report.seconds],
];

function tickTable(trials) {
  const rows = trials.map(({ players, runs }) => {
    const ticks = runs.map((run) => run.ticks);
    const means = ticks.map((each) => each.meanMs);
    const delays = runs.map((run) => run.report.input_to_update_ms.p99);
    const longest = Math.max(...ticks.map((each) => each.allWithinMs));
    return [players, onTime(ticks), spread(means, 1), longest, spread(delays, 0)];
  });
  const heads = ["Ticks within 50 ms", "Mean tick, ms", "All within, ms"];
  return table(["Players", ...heads, "Input to update, p99 ms"], rows);
}

function strainTable(results) {
  const heads = ["Strain", "Players", "What happened", "Ticks within 50 ms", "Mean tick, ms"];
  const felt = [
    "Slowest player's updates a second",
    "Input to update, p99 and most, ms",
    "Dropped",
  ];
  const rows = results.map(({ name, residents, what, ticks, report }) => {
    const { slowest_player_updates_per_s, input_to_update_ms, dropped } = report;
    const delays = `${input_to_update_ms.p99}, ${input_to_update_ms.max}`;
    const server = [onTime([ticks]), ticks.meanMs.toFixed(1)];
    return [name, residents, what, ...server, slowest_player_updates_per_s, delays, dropped];
  });
  return table([...heads, ...felt], rows);
}

function reloadTable(reloads) {
  const heads = ["Map", "Offered after, s", "Peak MB", "Requests", "Longest wait, ms"];
  const rows = reloads.map(({ name, seconds, peakMb, requests, longestMs }) => {
    return [name, seconds.toFixed(1), peakMb.toFixed(0), requests, longestMs.toFixed(0)];
  });
  return table(heads, rows);
}

function targetRow(label, bound, limit, values, digits) {
  const missed = bound === "At most" ? median(values) > limit : median(values) < limit;
  return [label, `${bound} ${limit}`, spread(values, digits) + (missed ? ", missed" : "")];
}

// A ratio is taken inside each repeat, between runs that were close in time.
function ratioRow({ label, most, over, under }, repeats) {
  const whole = repeats.filter((runs) => runs[over.name] && runs[under.name]);
  const ratios = whole.map((runs) => runs[over.name].cpuUs / runs[under.name].cpuUs);
  return targetRow(label, "At most", most, ratios, 2);
}

/** The other targets of steady play, at the load where each is hardest to meet. */
function steadyRows(trials) {
  if (trials.length === 0) return [];
  const row = (label, bound, limit, digits, figure) => {
    const byLoad = trials.map(({ runs }) => runs.map(figure));
    const worst = byLoad.sort((a, b) => median(a) - median(b)).at(bound === "At most" ? -1 : 0);
    return targetRow(label, bound, limit, worst, digits);
  };
  const bytes = ({ report }) => report.bytes_down_per_player_per_s;
  const punctual = ({ ticks }) => (100 * ticks.onTime) / ticks.due;
  return [
    row("Memory for each added player, KB", "At most", 30, 1, (run) => run.playerKb),
    row("Memory when idle, MB", "At most", 20, 1, (run) => run.idleMb),
    row("WebSocket bytes to a player, a second", "At most", 1500, 0, bytes),
    row(
      `% of ticks within 50 ms, up to ${trials.at(-1).players} players`,
      "At least",
      99,
      1,
      punctual,
    ),
  ];
}

function guardRows({ report }) {
  const { updates_per_player_per_s: updates, input_to_update_ms: delays } = report;
  return [
    targetRow("Updates a second, beside rooms of 64 guards", "At least", 19.9, [updates], 1),
    targetRow("Input to update beside them, p99 ms", "At most", 100, [delays.p99], 0),
  ];
}

function reloadRow({ name, longestMs }) {
  return targetRow(`${name} loads: longest wait for HTTP, ms`, "At most", 100, [longestMs], 0);
}

/** Each of `repeats` holds its runs by their trials' names, and lacks any that failed. */
export function allTables(ratios, trials, { repeats, strains, guards, reloads }) {
  const measured = trials
    .map((trial) => ({ ...trial, runs: repeats.flatMap((runs) => runs[trial.name] ?? []) }))
    .filter(({ runs }) => runs.length > 0)
    .sort((a, b) => a.players - b.players);
  const usual = measured.filter(({ contender }) => contender === tiptoe);
  const playing = measured.filter(({ contender }) => !contender.isFloor && contender !== onResults);
  const targets = [
    ...ratios.map((ratio) => ratioRow(ratio, repeats)),
    ...steadyRows(usual),
    ...guards.flatMap(guardRows),
    ...reloads.map(reloadRow),
  ];
  const tables = [
    table(["Measure", "Target", "Measured"], targets),
    tableOf(measured, costColumns),
    tickTable(usual),
    strainTable([...strains, ...guards]),
    reloadTable(reloads),
    tableOf(playing, playColumns),
  ];
  return tables.filter(Boolean).join("\n");
}
