// What an operator meets: mistakes at the start, nodes that differ or fill up, and the script.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { program, root, until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ask, ids, isFree, nap, Rig, rigFor } from "./rig.mjs";

const overview = async (rig, id) => (await ask(`${rig.urlOf(id)}api/admin/cluster`)).body;

test("a wrong URL or password stops the start, and the password is not shown", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  const mistakes = {
    [`redis://:hunter2@${rig.redisAddress}`]: /refused the user or the password/,
    [`redis://${rig.redisAddress}`]: /needs a password/,
    [`${rig.redisUrl}/99`]: /DB index is out of range/,
    [`http://:hunter2@${rig.redisAddress}`]: /does not begin with redis:\/\//,
    "redis://default:hunter2": /has a port that is not a number/,
  };
  for (const [url, complaint] of Object.entries(mistakes)) {
    const child = rig.launch("A", ["--redis", url]);
    assert.equal(await child.ended, 2);
    assert.match(child.output, complaint);
  }
  const early = rig.launch("A", ["--redis", `redis://:hunter2@127.0.0.1:${rig.port}`]);
  assert.equal(await early.ended, 75);
  assert.match(early.output, /cannot use Redis at 127.0.0.1:\d+: .*refused/);
  assert.doesNotMatch(rig.output, /hunter2/);
});

test("a node without an id is given one and keeps it, and a clash is refused", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  const unnamed = ["--redis", rig.redisUrl];
  await rig.startNode("A", unnamed);
  await rig.startNode("B", unnamed);
  assert.equal(await rig.stop("B", "SIGTERM"), 0);
  await rig.startNode("B", unnamed);
  assert.deepEqual([(await overview(rig, "A")).node, (await overview(rig, "B")).node], ["A", "B"]);

  const twin = rig.launch("C", [...unnamed, "--node", "b"]);
  assert.equal(await twin.ended, 2);
  assert.match(twin.output, /another running node has the id B/);
});

test("nodes that differ are reported, and a full one is passed over", async (t) => {
  const rig = await rigFor(t);
  rig.writeConfig("B", "games/nap.json", { ...nap, objective: { hold_seconds: 1 } });
  for (const id of ["A", "B"]) rig.writeConfig(id, "server.json", { limits: { rooms: 1 } });
  await rig.startAll();
  const difference = "node B has other settings or another map for nap than node A";
  assert.deepEqual((await overview(rig, "A")).differences, [difference]);
  await until(() => rig.processes.A.output.includes(difference), "the warning");

  await Promise.all([rig.createRoom("A"), rig.createRoom("B")]);
  const [codes, players] = await Promise.all([
    Promise.all(ids.map(() => rig.createRoom())),
    Promise.all(ids.map(() => Player.join(rig.url, { game: "nap" }))),
  ]);
  codes.push(...players.map(({ seen }) => seen.welcome.room));
  assert.equal(codes.map((code) => code[0]).join(""), "CCCCCC");
  assert.equal((await ask(`${rig.url}%6detrics`)).status, 404);
});

test("a Redis that hangs holds up no round", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await rig.startNode("A");
  rig.processes.redis.kill("SIGSTOP");
  const player = await Player.join(rig.urlOf("A"), { game: "nap" });
  await player.win();
  await until(async () => /did not answer in time/.test((await overview(rig, "A")).problem));
  rig.processes.redis.kill("SIGCONT");
  await until(async () => (await overview(rig, "A")).totals?.[0]?.wins === 1, "the delivery");
});

test("new rooms that meet a frozen node go to another", async (t) => {
  const rig = await rigFor(t);
  await rig.startAll();
  const given = new Set();
  await until(async () => given.add((await rig.createRoom())[0]).size === ids.length);
  const onB = await rig.createRoom("B");

  rig.processes.B.kill("SIGSTOP");
  const start = Date.now();
  const invite = ask(`${rig.url}api/rooms/${onB}`);
  const [codes, players] = await Promise.all([
    Promise.all([...ids, ...ids].map(() => rig.createRoom())),
    Promise.all([...ids, ...ids].map(() => Player.join(rig.url, { game: "nap" }))),
  ]);
  t.diagnostic(`the slowest took ${Date.now() - start} ms`);
  for (const code of [...codes, ...players.map(({ seen }) => seen.welcome?.room)]) {
    assert.match(code, /^[AC]/);
  }
  assert.equal((await invite).body.reason, "unreachable");
});

test("scripts/cluster starts three nodes behind one address, and stops them", async (t) => {
  const rig = await Rig.create();
  const env = { PORT: rig.port, TIPTOE_PROGRAM: program };
  const script = rig.run("script", join(root, "scripts/cluster"), [], env);
  t.after(() => rig.stop("script", "SIGTERM").then(() => rig.close()));
  await until(() => script.output.includes(`serving at ${rig.url}`), "the script");
  const nodes = new Set();
  await until(async () => nodes.add((await rig.createRoom("", {}))[0]).size === ids.length);

  assert.equal(await rig.stop("script", "SIGINT"), 0);
  for (let at = 0; at < 5; ++at) assert.ok(await isFree(rig.port + at));
});
