// A game that is saved on one node's admin page, and how it reaches the others.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../browser/harness.mjs";
import { ids, nap, rigFor } from "./rig.mjs";

const save = (rig, id, settings) => rig.ask(id, "admin/games/nap", "PATCH", settings);
const gameOn = async (rig, id) => (await rig.ask(id, "admin/games/nap")).body;
const statusOf = async (rig, id) => (await rig.ask(id, "admin/status")).body;
const fileOn = (rig, id) => join(rig.folder, id, "config/games/nap.json");

async function rangeComesTo(rig, range, nodes = ids) {
  for (const id of nodes) {
    await until(async () => (await gameOn(rig, id)).settings.sight.range === range, `node ${id}`);
  }
}

test("a save reaches every node, one that was down too, and undoes no later edit", async (t) => {
  const rig = await rigFor(t);
  writeFileSync(fileOn(rig, "C"), `// Mine.\n${JSON.stringify(nap)}`);
  await rig.startRedis();
  await Promise.all(["A", "B"].map((id) => rig.startNode(id)));
  assert.equal((await save(rig, "A", { sight: { range: 41 } })).status, 200);
  await rangeComesTo(rig, 41, ["B"]);
  await save(rig, "B", { sight: { range: 42 }, guard: { asleep_seconds: [500, 550] } });
  await rangeComesTo(rig, 42, ["A"]);

  await rig.startNode("C");
  const [first, late] = [await gameOn(rig, "A"), await gameOn(rig, "C")];
  assert.equal(late.rules_hash, first.rules_hash);
  assert.deepEqual([...first.conflicts, ...late.conflicts], []);
  assert.match(readFileSync(fileOn(rig, "C"), "utf8"), /^\/\/ Mine\./);

  await Promise.all(["B", "C"].map((id) => rig.stop(id, "SIGTERM")));
  for (const id of ids) rig.writeConfig(id, "games/nap.json", { ...nap, sight: { range: 43 } });
  rmSync(join(rig.folder, "B/data"), { recursive: true });
  await until(() => rig.redis("HKEYS", "tiptoe:notes").match(/^edited:/gm)?.length === 2);
  await Promise.all(["B", "C"].map((id) => rig.startNode(id)));
  for (const id of ids) assert.equal((await gameOn(rig, id)).settings.sight.range, 43);
});

test("saves that cross are merged, and a setting in both is reported on every node", async (t) => {
  const rig = await rigFor(t);
  await rig.startAll();
  await rig.stop("redis", "SIGKILL");
  await save(rig, "A", { sight: { range: 60, close_range: 3 } });
  await save(rig, "B", { sight: { range: 80, full_angle_deg: 90 } });
  await rig.startRedis();

  await rangeComesTo(rig, 80);
  for (const id of ids) {
    const conflicts = await until(async () => {
      const [status, { sight }] = [await statusOf(rig, id), (await gameOn(rig, id)).settings];
      const isMerged = sight.close_range === 3 && sight.full_angle_deg === 90;
      return isMerged && status.conflicts.length > 0 && status.conflicts;
    }, "the merge");
    assert.equal(conflicts.length, 1);
    assert.match(conflicts[0], /^sight.range of nap was saved as 60 on node A, .* 80 on node B/);
  }
  await save(rig, "C", {});
  await until(async () => (await statusOf(rig, "A")).conflicts.length === 0, "it to be settled");
});

test("a node that cannot take a save says why, and takes it once it can", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await Promise.all(["A", "B"].map((id) => rig.startNode(id)));
  writeFileSync(fileOn(rig, "B"), "{");
  await save(rig, "A", { sight: { range: 41 } });
  const problem = await until(async () => (await statusOf(rig, "B")).sharing_problems[0]);
  assert.match(problem, /^Node B cannot take what node A saved for nap: .*nap\.json/);

  rig.writeConfig("B", "games/nap.json", nap);
  await rangeComesTo(rig, 41, ["B"]);
  assert.deepEqual((await statusOf(rig, "B")).sharing_problems, []);
});
