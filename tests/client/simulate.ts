// Runs scenarios through the real program, for tests that hold the client against the server.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readRecording, type Recording } from "../../client/src/replay/recording";

export interface TraceLine {
  players: { position: [number, number, number]; seen: boolean; weight: number }[];
}

function sim(scenario: object | string, flagsIn: (folder: string) => string[], result?: string) {
  const folder = mkdtempSync(join(tmpdir(), "tiptoe-sim-"));
  try {
    const file = typeof scenario === "string" ? scenario : join(folder, "scenario.json");
    if (file !== scenario) writeFileSync(file, JSON.stringify(scenario));
    const program = process.env.TIPTOE_PROGRAM ?? "build/tiptoe";
    const options = { maxBuffer: 1 << 28, stdio: "pipe" } as const;
    const output = execFileSync(program, ["sim", file, ...flagsIn(folder)], options);
    return result ? readFileSync(join(folder, result)) : output;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `scenario` is one in place, or a file's path. */
export function traceOf(scenario: object | string): TraceLine[] {
  const lines = String(sim(scenario, () => ["--trace"]))
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line) as TraceLine);
}

/** The stage, the world and the ticks, just as a client gets them. */
export function recordingOf(scenario: object | string): Promise<Recording> {
  const bytes = sim(scenario, (folder) => ["--record", join(folder, "round")], "round");
  return readRecording(new Uint8Array(bytes));
}
