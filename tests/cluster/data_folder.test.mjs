// What operators do to a data folder: share it, copy it, delete it and let it fill.
import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ask, rigFor } from "./rig.mjs";

const dataOf = (rig, id, ...names) => join(rig.folder, id, "data", ...names);
const boardOf = async (rig) => (await ask(`${rig.urlOf("A")}api/leaderboards/nap`)).body.entries;

async function winOn(rig, id) {
  const player = await Player.join(rig.urlOf(id), { game: "nap" });
  await player.win();
  await player.leave();
}

test("a second server on one folder is refused, and leaves it alone", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await rig.startNode("A");
  const flags = ["serve", "--port", rig.portOf("B"), "--data", dataOf(rig, "A")];
  for (const more of [[], ["--redis", rig.redisUrl, "--node", "B"]]) {
    const second = rig.run("B", program, [...flags, ...more]);
    assert.equal(await second.ended, 75);
    assert.match(second.output, /another server is using the data folder/);
  }
  assert.equal(readFileSync(dataOf(rig, "A", "node"), "utf8"), "A\n");
});

test("a node on a copy of another's folder is refused, even while that one is down", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await rig.startNode("A");
  await winOn(rig, "A");
  cpSync(dataOf(rig, "A"), dataOf(rig, "B"), { recursive: true });
  async function copyIsRefused() {
    const copy = rig.launch("B", ["--redis", rig.redisUrl, "--node", "B"]);
    assert.equal(await copy.ended, 2);
    assert.match(copy.output, /node B is a copy of node A's/);
  }
  await copyIsRefused();
  assert.equal(await rig.stop("A", "SIGTERM"), 0);
  await copyIsRefused();

  rmSync(dataOf(rig, "B"), { recursive: true });
  await Promise.all([rig.startNode("A"), rig.startNode("B")]);
  await winOn(rig, "B");
  const overview = `${rig.urlOf("A")}api/admin/cluster`;
  await until(async () => (await ask(overview)).body.totals?.[0]?.rounds === 2, "both rounds");
});

test("a deleted folder is told of as that, and play goes on", async (t) => {
  const rig = await rigFor(t);
  await rig.startNode("A", []);
  await winOn(rig, "A");
  rmSync(dataOf(rig, "A"), { recursive: true, maxRetries: 5 });
  await winOn(rig, "A");
  const { body } = await ask(`${rig.urlOf("A")}api/admin/status`);
  assert.match(body.storage_problem, /was deleted or replaced/);
  await until(() => rig.output.includes("was deleted or replaced"), "the log");
  assert.doesNotMatch(rig.output, /being saved again/);
});

test("a ranked round whose recording was not stored has no link to one", async (t) => {
  const rig = await rigFor(t);
  mkdirSync(dataOf(rig, "A"));
  writeFileSync(dataOf(rig, "A", "replays"), "a file where the folder should be");
  await rig.startNode("A", []);
  await winOn(rig, "A");
  await until(async () => (await boardOf(rig))[0].replay_id === null, "the link to go");
});

test("a lower budget for replays applies without a restart", async (t) => {
  const rig = await rigFor(t);
  const oldRound = dataOf(rig, "A", "replays/map/A2sa53x9v4yagm23pr4p59c27.replay");
  mkdirSync(dirname(oldRound), { recursive: true });
  writeFileSync(oldRound, Buffer.alloc(2 << 20));
  utimesSync(oldRound, 0, 0);
  await rig.startNode("A", []);
  const metrics = async () => (await ask(`${rig.urlOf("A")}metrics`)).body;
  await until(async () => (await metrics()).includes(`tiptoe_replay_bytes ${2 << 20}\n`));

  rig.writeConfig("A", "server.json", { replays: { disk_budget_mb: 1 } });
  await until(() => !existsSync(oldRound), "the old round to expire");
  assert.doesNotMatch(rig.output, /needs a restart/);
});
