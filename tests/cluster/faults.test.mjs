// One cluster through a bad day. Each test goes on from where the last one ended, and each ends by
// checking that every round so far is counted exactly once.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ask, ids, password, Rig } from "./rig.mjs";

const partySizes = [1, 2, 3, 4];
const placesPerBoard = 50;

let rig;
/** The results of every round that a player saw end. */
const rounds = [];
const removedReplays = new Set();

before(async () => (rig = await Rig.create()));
after(() => rig.close());

async function board(node, partySize) {
  return (await ask(`${rig.urlOf(node)}api/leaderboards/nap?party_size=${partySize}`)).body.entries;
}

/** Waits for `check` to pass, and fails with its last complaint. */
async function eventually(check) {
  let complaint;
  const passes = () =>
    check().then(
      () => true,
      (error) => void (complaint = error),
    );
  await until(passes).catch(() => Promise.reject(complaint));
}

function allCountedOnce(live = ids) {
  return eventually(async () => {
    const { totals } = (await ask(`${rig.urlOf(live[0])}api/admin/cluster`)).body;
    const counts = totals.map((sum) => [sum.game, sum.rounds, sum.wins]);
    assert.deepEqual(counts, [["nap", rounds.length, rounds.length]]);
    for (const size of partySizes) {
      const [first, ...others] = await Promise.all(live.map((node) => board(node, size)));
      const due = rounds.filter((won) => won.partySize === size && !removedReplays.has(won.replay));
      const ranked = new Set(first.map((entry) => entry.replay_id));
      assert.equal(first.length, Math.min(due.length, placesPerBoard));
      assert.equal(due.filter((won) => ranked.has(won.replay)).length, first.length);
      for (const other of others) assert.deepEqual(other, first);
    }
  });
}

async function playerInRound(node) {
  const player = await Player.join(rig.url, { room: await rig.createRoom(node) });
  await player.inPlay();
  return player;
}

async function finish(player) {
  rounds.push(await player.win());
  await player.leave();
}

const lookUp = (node, player) => ask(`${rig.urlOf(node)}api/rooms/${player.seen.welcome.room}`);

test("a server that ran alone brings its best times when it joins", async () => {
  await rig.startNode("A", []);
  await finish(await Player.join(rig.urlOf("A"), { game: "nap" }));
  assert.equal(await rig.stop("A", "SIGTERM"), 0);
  await rig.startAll();
  await allCountedOnce();
});

test("friends meet in one room, whichever node answered first", async () => {
  const codes = await Promise.all([...ids, ...ids].map(() => rig.createRoom()));
  assert.deepEqual(new Set(codes.map((code) => code[0])), new Set(ids));

  const room = codes.find((code) => code.startsWith("B"));
  const friends = [];
  for (const typed of [room, room.toLowerCase(), ` ${room}`]) {
    assert.equal((await ask(`${rig.url}?room=${encodeURIComponent(typed)}`)).status, 200);
    friends.push(await Player.join(rig.url, { room: typed }));
  }
  assert.deepEqual(
    friends.map((friend) => friend.seen.welcome?.room),
    [room, room, room],
  );
  for (const node of ids) {
    await until(async () => (await lookUp(node, friends[0])).body.players === 3, "the directory");
  }
  rounds.push(await friends[0].win());
  await Promise.all(friends.map((friend) => friend.leave()));
  for (const attempt of ids.keys()) {
    const replay = await ask(`${rig.url}api/replays/${rounds.at(-1).replay}`);
    assert.equal(replay.status, 200, `download ${attempt}`);
  }
  await allCountedOnce();
});

test("quick match finds a room on another node, and gives its last seat once", async () => {
  const room = await rig.createRoom("C", { game: "nap", public: true });
  const party = await Promise.all([1, 2, 3].map(() => Player.join(rig.url, { room })));
  await until(async () => (await lookUp("A", party[0])).body.players === 3, "the directory");

  const match = (node) =>
    ask(`${rig.urlOf(node)}api/match`, { method: "POST", body: { game: "nap" } });
  const answers = await Promise.all(["A", "B", "A", "B"].map(match));
  assert.deepEqual(answers.map(({ body }) => body.code).filter(Boolean), [room]);

  const rivals = await Promise.all([1, 2].map(() => Player.join(rig.url, { room })));
  const fates = rivals.map(({ seen }) => seen.disconnect?.reason ?? "seated");
  assert.deepEqual(fates.sort(), ["room_full", "seated"]);
  rounds.push(await party[0].win());
  await Promise.all([...party, ...rivals].map((player) => player.leave()));
  await allCountedOnce();
});

test("a dead node's rooms leave the directory, and its players can start again", async () => {
  const victim = await playerInRound("B");
  const survivor = await playerInRound("C");
  await until(async () => (await lookUp("A", victim)).status === 200, "the directory");
  await rig.stop("B", "SIGKILL");
  for (const key of ["tiptoe:node:B", "tiptoe:rooms:B"]) {
    const leftMs = Number(rig.redis("PTTL", key));
    assert.ok(leftMs !== -1 && leftMs < 15_000, `${key} lasts ${leftMs} ms`);
  }

  await eventually(async () => {
    const again = await Player.join(rig.url, victim.seen.welcome);
    assert.equal(again.seen.disconnect?.reason, "no_such_room");
  });
  const onB = rounds.find((won) => won.replay.startsWith("B"));
  assert.equal((await ask(`${rig.url}api/replays/${onB.replay}`)).body.reason, "node_away");
  await finish(await playerInRound());
  await finish(survivor);
  await until(async () => (await lookUp("A", victim)).status === 404, "the lease to run out");
  await rig.settled(["A", "C"]);
  await allCountedOnce(["A", "C"]);
});

test("play goes on without Redis, and an empty one is filled again", async () => {
  // Node B is down, and its database still holds this time.
  const onB = rounds.find((won) => won.replay.startsWith("B"));
  const removed = (await board("A", onB.partySize)).find((time) => time.replay_id === onB.replay);
  const removal = await ask(`${rig.url}api/admin/times/${removed.id}`, { method: "DELETE" });
  assert.equal(removal.status, 200);
  removedReplays.add(removed.replay_id);

  const [early, late] = [await playerInRound("C"), await playerInRound("A")];
  await rig.stop("redis", "SIGKILL");
  await finish(early);
  await finish(await playerInRound());
  await until(async () =>
    /^tiptoe_cluster_connected 0$/m.test((await ask(`${rig.urlOf("A")}metrics`)).body),
  );
  assert.deepEqual((await ask(`${rig.url}api/match`, { method: "POST" })).body, { code: null });
  // What it has not delivered is now on its disk alone.
  await rig.stop("C", "SIGKILL");

  await rig.startRedis();
  await Promise.all([rig.startNode("B"), rig.startNode("C")]);
  await rig.settled();
  assert.equal((await lookUp("B", late)).body.players, 1);
  await finish(late);
  await allCountedOnce();
});

/** Plays round after round for as long as `load.running`. */
async function keepPlaying(size, load) {
  while (load.running) {
    const stoppedBefore = new Set(load.stopped);
    const room = await rig.createRoom();
    const party = await Promise.all(
      Array.from({ length: size }, () => Player.join(rig.url, { room })),
    );
    await until(() => party.every(({ seen, closed }) => closed || seen.endTick?.tick >= 15));
    for (const player of party) player.pulling = true;
    await until(() => party.every(({ seen, closed }) => closed || seen.results));
    // A drain may close a room in its countdown, but not once its round has begun.
    const metDrain =
      load.draining === room[0] || (load.stopped.has(room[0]) && !stoppedBefore.has(room[0]));
    for (const { seen, hasPlayed } of party) {
      if (hasPlayed || !metDrain)
        assert.equal(seen.results?.outcome, "won", `${room}: ${seen.disconnect?.reason}`);
    }
    const results = party.find(({ seen }) => seen.results)?.seen.results;
    if (results) rounds.push(results);
    await Promise.all(party.map((player) => player.leave()));
  }
}

function givenRooms(node) {
  return until(async () => (await rig.createRoom()).startsWith(node), `a new room on ${node}`);
}

async function upgrade(node, load) {
  const player = await playerInRound(node);
  load.draining = node;
  const exit = rig.stop(node, "SIGTERM");
  await until(async () => (await ask(`${rig.urlOf(node)}readyz`)).status === 503, "the drain");
  for (const code of await Promise.all(ids.map(() => rig.createRoom()))) {
    assert.notEqual(code[0], node);
  }
  await until(async () => {
    const { nodes } = (await ask(`${rig.url}api/admin/cluster`)).body;
    return nodes.find((report) => report.node === node).draining;
  }, "the admin page to show the drain");

  const back = await Player.join(rig.url, player.seen.welcome);
  assert.equal(back.seen.welcome?.member, player.seen.welcome.member);
  back.pulling = true;
  assert.equal(await exit, 0);
  load.stopped.add(node);
  load.draining = null;
  await until(() => back.closed);
  assert.equal(back.seen.results?.outcome, "won");
  rounds.push(back.seen.results);

  await until(
    async () => (await ask(`${rig.url}healthz`, { node })).status === 200,
    "the proxy to give it up",
  );
  await rig.startNode(node);
  await givenRooms(node);
}

test("a rolling upgrade under load cuts no round short", async (t) => {
  for (const node of ids) await givenRooms(node);
  const before = rounds.length;
  const load = { running: true, draining: null, stopped: new Set() };
  const roll = async () => {
    for (const node of ids) await upgrade(node, load);
  };
  await Promise.all([
    roll().finally(() => (load.running = false)),
    ...[...partySizes, ...partySizes].map((size) => keepPlaying(size, load)),
  ]);
  t.diagnostic(`${rounds.length - before} rounds ended during the roll`);
  assert.ok(rounds.length - before > ids.length);
  await allCountedOnce();

  rig.redis("FLUSHALL");
  await allCountedOnce();
  assert.ok(!rig.output.includes(password) && !rig.output.includes(encodeURIComponent(password)));
});
