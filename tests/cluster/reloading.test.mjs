// A reload that takes long, or more memory than there is.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { constants, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ask, nap, rigFor } from "./rig.mjs";

/** Gives node A a map that is a pipe, on which its reload hangs until the result is called. */
async function hangReload(rig) {
  const pipe = join(rig.folder, "A/config/maps/slow.json");
  mkdirSync(dirname(pipe));
  execFileSync("mkfifo", [pipe]);
  rig.writeConfig("A", "games/slow.json", { ...nap, map: "slow" });
  const writer = await until(
    () => open(pipe, constants.O_WRONLY | constants.O_NONBLOCK).catch(() => null),
    "the server to open the map",
  );
  return async () => {
    rmSync(pipe);
    writeFileSync(pipe, JSON.stringify(nap.map));
    await writer.writeFile(JSON.stringify(nap.map)).finally(() => writer.close());
  };
}

test("answers, joins and heartbeats go on during a reload, and a save waits its turn", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await Promise.all(["A", "B"].map((id) => rig.startNode(id)));
  const finishReload = await hangReload(rig);
  const saving = rig.ask("A", "admin/games/nap", "PATCH", { sight: { range: 41 } });

  assert.notEqual((await rig.ask("A", "admin/games/nap")).body.settings.sight.range, 41);
  await (await Player.join(rig.urlOf("A"), { game: "nap" })).win();
  await until(async () => {
    const { nodes } = (await rig.ask("B", "admin/cluster")).body;
    return nodes.find(({ node }) => node === "A")?.players === 1;
  }, "a heartbeat with the player");
  assert.equal((await rig.ask("A", "admin/games/slow")).status, 404);

  await finishReload();
  assert.equal((await saving).body.settings.sight.range, 41);
  assert.equal((await rig.ask("A", "admin/games/slow")).status, 200);
});

test("SIGTERM does not wait for a reload", async (t) => {
  const rig = await rigFor(t);
  await rig.startNode("A", []);
  const finishReload = await hangReload(rig);
  rig.processes.A.kill("SIGTERM");
  await until(() => rig.processes.A.exitCode !== null, "the server to end");
  assert.equal(await rig.processes.A.ended, 0);
  assert.match(rig.output, /stopped\n$/);
  await assert.rejects(finishReload(), { code: "EPIPE" });
});

/** Half a million sections, no two of them alike. */
function hungryGame() {
  const line = (place) => Array.from({ length: 128 }, (_, at) => place(16 * at - 1024));
  const map = {
    ...nap.map,
    bounds: { min: [-1024, -1, -1024], max: [1023, 510, 1023] },
    prefabs: {
      post: [{ from: [0, 0, 0], to: [1, 510, 0], block: "stone", chance: 0.5 }],
      row: [{ prefab: "post", at: line((x) => [x, 0, 0]) }],
    },
    fills: [{ prefab: "row", at: line((z) => [0, 0, z]) }],
  };
  return { ...nap, map };
}

test("out of memory, a reload fails and a command ends, each with the file and the cause", async (t) => {
  const told = /games\/hungry\.json:1:\d+: map: ran out of memory/;
  const rig = await rigFor(t);
  await rig.startNode("A", []);
  await rig.ask("A", "admin/reload", "POST");
  const { pid } = rig.processes.A;
  const usedKib = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmSize:\s*(\d+)/)[1];
  execFileSync("prlimit", [`--pid=${pid}`, `--as=${usedKib * 1024 + 20e6}`]);
  rig.writeConfig("A", "games/hungry.json", hungryGame());
  await until(() => told.test(rig.output), "the log to tell of it");
  assert.match((await rig.ask("A", "admin/status")).body.config_problem, told);
  assert.match((await ask(`${rig.urlOf("A")}metrics`)).body, /reloads_total{result="failed"} 1\n/);

  const file = join(rig.folder, "A/config/games/hungry.json");
  const check = spawnSync("prlimit", ["--as=150000000", program, "check", file]);
  assert.equal(check.status, 2);
  assert.match(String(check.stderr), told);

  rmSync(file);
  assert.equal((await rig.ask("A", "admin/reload", "POST")).status, 200);
  await (await Player.join(rig.urlOf("A"), { game: "nap" })).win();
});
