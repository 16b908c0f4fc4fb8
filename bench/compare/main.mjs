import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, release } from "node:os";
import { orderOfTrials, ratiosOf } from "./measures.mjs";
import { readPlan, refuse } from "./plan.mjs";
import { cores } from "./processes.mjs";
import { bigMaps, reloadWith } from "./reload.mjs";
import { runSteady } from "./steady.mjs";
import { manyGuards, strains } from "./strain.mjs";
import { allTables } from "./tables.mjs";
import { recordTape } from "./tape.mjs";

const plan = readPlan();
const ratios = ratiosOf(plan).filter(({ part }) => plan.parts.has(part));
const bunVersion = execFileSync("bun", ["--version"], { encoding: "utf8" }).trim();
const machine = `${cpus()[0].model}, ${cpus().length} cores, Linux ${release()}, Node ${process.version}, Bun ${bunVersion}`;
const results = { machine, repeats: [], strains: [], guards: [], reloads: [] };

/** A run that fails is named, and costs no other its result. */
async function attempt(name, run, keep) {
  const say = (text) => console.error(`${Math.round(process.uptime())} s: ${name}${text}`);
  try {
    const result = await run();
    keep(result);
    say(result.cpuUs ? `: ${result.cpuUs.toFixed(1)} µs` : "");
  } catch (error) {
    say(` failed: ${error.message}`);
    process.exitCode = 1;
  }
}

async function measureRatios() {
  const trials = orderOfTrials(ratios);
  // The floors need it to last through their joins, countdown and warm-up. The peers need its start.
  if (trials.some(({ contender }) => contender.isFloor))
    await recordTape(plan.folder, plan.seconds + 8);
  else if (trials.some(({ contender }) => !contender.hasMetrics)) await recordTape(plan.folder, 1);
  for (let repeat = 1; ; ++repeat) {
    const order = orderOfTrials(ratios.filter(({ part }) => repeat <= plan.repeatsOf(part)));
    if (order.length === 0) return;
    const runs = {};
    results.repeats.push(runs);
    // The order alternates, so that a drift in the machine's speed favours nobody.
    for (const trial of repeat % 2 ? order : order.toReversed()) {
      const keep = (run) => (runs[trial.name] = run);
      await attempt(`Repeat ${repeat} of ${trial.name}`, () => runSteady(trial, plan), keep);
    }
  }
}

async function measureOnce() {
  const into = (list) => (result) => list.push(result);
  if (plan.parts.has("guards")) {
    await attempt("manyGuards", () => manyGuards(plan), into(results.guards));
  }
  for (const map of plan.parts.has("reload") ? bigMaps : []) {
    await attempt(map.name, () => reloadWith(map, plan), into(results.reloads));
  }
  for (const strain of plan.parts.has("strain") ? strains : []) {
    await attempt(strain.name, () => strain(plan), into(results.strains));
  }
}

if (cores.server === cores.bots)
  refuse("It takes two cores: one for the server, one for the bots.");
execFileSync("taskset", ["--all-tasks", "-cp", cores.bots, String(process.pid)]);
// Not in /tmp, which may be memory: recordings and the database should reach a disk.
plan.folder = mkdtempSync("build/bench-");
console.log(`${machine}. Load average at the start: ${loadavg()[0]}\n`);
// Also after Ctrl-C, with what has been measured by then.
process.on("exit", () => {
  writeFileSync("build/bench.json", JSON.stringify(results, null, 2));
  console.log(allTables(ratios, orderOfTrials(ratios), results));
  rmSync(plan.folder, { recursive: true, force: true });
});
await measureOnce();
await measureRatios();
