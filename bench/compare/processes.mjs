// Starts programs on a core of their own, and reads what they cost.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const sleepSeconds = (seconds, result) => setTimeout(seconds * 1000, result);

const statusField = (pid, name) =>
  readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`^${name}:\\s*(.*)`, "m"))[1];

// The first and the last that this process may use.
const allowedCores = statusField("self", "Cpus_allowed_list").split(/[-,]/);
export const cores = { server: allowedCores[0], bots: allowedCores.at(-1) };

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

function launch(core, command) {
  const child = spawn("taskset", ["-c", core, ...command.map(String)], {
    env: { ...process.env, NODE_ENV: "production" },
  });
  running.add(child);
  child.on("exit", () => running.delete(child));
  return { child, exited: once(child, "exit"), errors: text(child.stderr) };
}

/** Runs `use` on a server whose first line of output holds its URL, and then ends the server. */
export async function withServer(command, use) {
  const { child, exited, errors } = launch(cores.server, command);
  try {
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
    const url = String(line).match(/http:\S+/)?.[0];
    if (!url) throw new Error(`${command[0]} did not start: ${await errors}`);
    return await use({ url, pid: child.pid });
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}

/** Starts bots whose only output is a JSON report. */
export function startBots(command) {
  const { child, errors } = launch(cores.bots, command);
  const output = text(child.stdout);
  return {
    isRunning: () => running.has(child),
    async report() {
      if (!(await output)) throw new Error(`the bots gave no report: ${await errors}`);
      return JSON.parse(await output);
    },
  };
}

export const cpuSeconds = (pid) => Number(execFileSync("build/cpu_seconds", [String(pid)]));
export const residentBytes = (pid) => parseInt(statusField(pid, "VmRSS")) * 1024;
export const peakResidentBytes = (pid) => parseInt(statusField(pid, "VmHWM")) * 1024;
export const openFiles = (pid) => readdirSync(`/proc/${pid}/fd`).length;
