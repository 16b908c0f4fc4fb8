import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, release } from "node:os";
import { parseArgs } from "node:util";
import { bare, colyseus, tiptoe } from "./contenders.mjs";
import { cores } from "./processes.mjs";
import { runSteady } from "./steady.mjs";
import { residents, strains } from "./strain.mjs";
import { scriptTable, steadyTables, strainTable } from "./tables.mjs";
import { recordTape } from "./tape.mjs";

const usage = `Usage: bench/run [OPTION...]
  --players N,N...  The loads (200,400,1000,2000)
  --peer-players N  The one of them at which Colyseus runs too (400)
  --repeats N       Runs of each server at each load (3)
  --seconds S       Measured time in a run (10)
  --only PART       "steady" for the costs, "strain" for joins, writes and capacity, or "script"
                    for crumble beside Azrael Sneak
Tables go to standard output, and every run's numbers to build/bench.json.`;

function refuse(problem) {
  console.error(`${problem}\n${usage}`);
  process.exit(2);
}

function count(flag, text, most) {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  return refuse(`--${flag}: expected a whole number from 1 to ${most}, not "${text}"`);
}

function readPlan() {
  const defaults = {
    players: "200,400,1000,2000",
    "peer-players": "400",
    repeats: "3",
    seconds: "10",
  };
  const options = { help: { type: "boolean" }, only: { type: "string" } };
  for (const flag in defaults) options[flag] = { type: "string", default: defaults[flag] };
  try {
    const { values } = parseArgs({ options });
    if (![undefined, "steady", "strain", "script"].includes(values.only))
      refuse("--only: no such part");
    const loads = values.players.split(",").map((text) => count("players", text, 10_000));
    return {
      help: values.help,
      only: values.only,
      loads: [...new Set(loads)].sort((a, b) => a - b),
      peerPlayers: count("peer-players", values["peer-players"], 10_000),
      repeats: count("repeats", values.repeats, 100),
      seconds: count("seconds", values.seconds, 300),
    };
  } catch (error) {
    return refuse(error.message);
  }
}

async function measureSteady(plan) {
  console.error("Recording a tape");
  // Bare sockets need it to last while thousands join, too.
  await recordTape(plan.folder, plan.seconds + 12);
  const runs = [];
  for (let repeat = 1; repeat <= plan.repeats; ++repeat) {
    for (const players of plan.loads) {
      const contenders = players === plan.peerPlayers ? [bare, tiptoe, colyseus] : [bare, tiptoe];
      // The order alternates, so that a drift in the machine's speed favours nobody.
      for (const contender of repeat % 2 ? contenders : contenders.toReversed()) {
        const run = await runSteady(contender, players, plan);
        console.error(`Repeat ${repeat}, ${players} on ${run.server}: ${run.cpuUs.toFixed(1)} µs`);
        runs.push(run);
      }
    }
  }
  console.log(steadyTables(runs));
  return runs;
}

async function measureScript(plan) {
  const runs = [];
  for (let repeat = 1; repeat <= plan.repeats; ++repeat) {
    const costs = {};
    for (const game of repeat % 2 ? ["azrael_sneak", "crumble"] : ["crumble", "azrael_sneak"]) {
      const contender = { ...tiptoe, bots: (...load) => [...tiptoe.bots(...load), "--game", game] };
      costs[game] = await runSteady(contender, plan.peerPlayers, plan);
    }
    runs.push(costs);
  }
  console.log(scriptTable(runs));
  return runs;
}

async function measureStrain({ folder }) {
  const results = [];
  for (const strain of strains) {
    results.push(await strain(folder));
    console.error(`Strain: ${results.at(-1).name}`);
  }
  console.log(`With ${residents} players already playing:\n\n${strainTable(results)}`);
  return results;
}

const plan = readPlan();
if (plan.help) {
  console.log(usage);
  process.exit(0);
}
if (cores.server === cores.bots)
  refuse("It takes two cores: one for the server, one for the bots.");
execFileSync("taskset", ["--all-tasks", "-cp", cores.bots, String(process.pid)]);
// Not in /tmp, which may be memory: recordings and the database should reach a disk.
plan.folder = mkdtempSync("build/bench-");
process.on("exit", () => rmSync(plan.folder, { recursive: true, force: true }));

const machine = `${cpus()[0].model}, ${cpus().length} cores, Linux ${release()}, Node ${process.version}`;
console.log(`${machine}. Load average at the start: ${loadavg()[0]}\n`);
const results = { machine, steady: [], strain: [], script: [] };
const parts = { steady: measureSteady, strain: measureStrain, script: measureScript };
for (const [part, measure] of Object.entries(parts)) {
  if ([undefined, part].includes(plan.only)) results[part] = await measure(plan);
}
writeFileSync("build/bench.json", JSON.stringify(results, null, 2));
