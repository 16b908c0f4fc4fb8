// The results as Markdown. Each figure is a median, with the least and the most in brackets.
import { bare, colyseus, tiptoe } from "./contenders.mjs";

function spread(values, digits) {
  const sorted = values.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const [middle, least, most] = [median, sorted[0], sorted.at(-1)].map((n) => n.toFixed(digits));
  return least === most ? middle : `${middle} (${least} to ${most})`;
}

function table(heads, rows) {
  return [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const onTime = (ticks) => `${sum(ticks.map((t) => t.onTime))} of ${sum(ticks.map((t) => t.due))}`;

/** A row for each server and load. A column is its heading, its digits and its figure. */
function tableOf(groups, columns) {
  const cells = (runs) => columns.map(([, digits, figure]) => spread(runs.map(figure), digits));
  const rows = groups.map((runs) => [runs[0].server, runs[0].players, ...cells(runs)]);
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
  ["% of ticks moving", 1, ({ report }) => 100 * report.moving_share],
  ["% of ticks seen", 1, ({ report }) => 100 * report.seen_share],
  ["Catches a minute", 2, ({ report }) => (60 * report.catches) / report.joined / report.seconds],
];

// A ratio is taken inside each repeat, between runs that were close in time.
function ratioRows(groups) {
  const own = groups.filter((runs) => runs[0].server === tiptoe.name);
  const row = (name, over, under) => {
    const ratios = over.map((run, repeat) => run.cpuUs / under[repeat].cpuUs);
    return [name, spread(ratios, 2)];
  };
  const rows = [];
  for (const runs of groups) {
    const { server, players } = runs[0];
    const ours = own.find((each) => each[0].players === players);
    if (runs !== ours) rows.push(row(`Tiptoe / ${server}, ${players} players`, ours, runs));
  }
  for (const { name } of [tiptoe, bare]) {
    const loads = groups.filter((runs) => runs[0].server === name);
    const [least, most] = [loads[0], loads.at(-1)];
    if (least === most) continue;
    rows.push(row(`${name}, ${most[0].players} / ${least[0].players} players`, most, least));
  }
  return rows;
}

function tickRow(runs) {
  const ticks = runs.map((run) => run.ticks);
  const means = ticks.map((each) => each.meanMs);
  const delays = runs.map((run) => run.report.input_to_update_ms.p99);
  const longest = Math.max(...ticks.map((each) => each.allWithinMs));
  return [runs[0].players, onTime(ticks), spread(means, 1), longest, spread(delays, 0)];
}

export function steadyTables(runs) {
  const groups = [...Map.groupBy(runs, (run) => `${run.server} ${run.players}`).values()];
  const of = ({ name }) => groups.filter((each) => each[0].server === name);
  const compared = (each) => of(colyseus).some((peer) => peer[0].players === each[0].players);
  const tickHeads = ["Ticks within 50 ms", "Mean tick, ms", "All within, ms"];
  return [
    tableOf(groups, costColumns),
    table(["CPU for a player-tick", "Ratio"], ratioRows(groups)),
    tableOf([...of(tiptoe).filter(compared), ...of(colyseus)], playColumns),
    table(["Players", ...tickHeads, "Input to update, p99 ms"], of(tiptoe).map(tickRow)),
  ].join("\n");
}

export function strainTable(results) {
  const heads = ["Strain", "What happened", "Ticks within 50 ms", "Mean tick, ms"];
  const felt = [
    "Slowest player's updates a second",
    "Input to update, p99 and most, ms",
    "Dropped",
  ];
  const rows = results.map(({ name, what, ticks, report }) => {
    const { slowest_player_updates_per_s, input_to_update_ms, dropped } = report;
    const delays = `${input_to_update_ms.p99}, ${input_to_update_ms.max}`;
    const server = [onTime([ticks]), ticks.meanMs.toFixed(1)];
    return [name, what, ...server, slowest_player_updates_per_s, delays, dropped];
  });
  return table([...heads, ...felt], rows);
}

/** Each run holds a result for each of the two games. */
export function scriptTable(runs) {
  const row = (game) => {
    const column = (digits, figure) => spread(runs.map(figure), digits);
    return [
      game,
      column(1, (run) => run[game].cpuUs),
      column(2, (run) => run[game].cpuUs / run.azrael_sneak.cpuUs),
      column(1, (run) => 100 * run[game].report.moving_share),
    ];
  };
  const heads = ["Game", "CPU µs a player-tick", "Beside Azrael Sneak", "% of ticks moving"];
  return table(heads, ["azrael_sneak", "crumble"].map(row));
}
