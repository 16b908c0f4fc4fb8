// Erasing a name and banning a player, on three nodes of which one is down at the time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { program, until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ids, nap, rigFor } from "./rig.mjs";

const theName = /wilhelmina/i;

/** The contents of a recording's parts, as the manual lays them out. */
function unpacked(file) {
  let text = "";
  for (let at = 12; at < file.length; at += 17 + file.readUInt32LE(at + 1)) {
    text += inflateSync(file.subarray(at + 17, at + 17 + file.readUInt32LE(at + 1)));
  }
  return text;
}

function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Every place that holds the name: a file's bytes, a public or an admin reply, or a key in Redis. */
async function placesWithName(rig, replayIds) {
  const texts = { log: rig.output };
  for (const id of ids) {
    for (const path of filesUnder(join(rig.folder, id, "data"))) {
      // A journal or a draft may be gone by now.
      if (/-journal$|\.tmp$/.test(path)) continue;
      const bytes = readFileSync(path);
      texts[path.slice(rig.folder.length + 1)] = path.endsWith(".replay") ? unpacked(bytes) : bytes;
    }
    const boards = [1, 2].map((size) => `leaderboards/nap?party_size=${size}`);
    for (const route of [...boards, "admin/rounds", "admin/rooms"]) {
      const { status, body } = await rig.ask(id, route);
      assert.equal(status, 200);
      texts[`${id} ${route}`] = JSON.stringify(body);
    }
  }
  for (const id of replayIds) texts[`download ${id}`] = unpacked(await download(rig, id));
  for (const key of ["tiptoe:times", "tiptoe:notes"]) texts[key] = rig.redis("HGETALL", key);
  return Object.keys(texts).filter((place) => theName.test(texts[place]));
}

async function download(rig, id) {
  const reply = await fetch(`${rig.url}api/replays/${id}`);
  assert.equal(reply.status, 200);
  return Buffer.from(await reply.arrayBuffer());
}

async function enter(rig, node, name, game = "nap") {
  const room = await rig.createRoom(node, { game });
  const player = await Player.join(rig.url, { room, name });
  await player.inPlay();
  return Object.assign(player, { room });
}

/** Each plays one round that holds the name, and gives its results. */
const stories = {
  won: async (rig) => (await enter(rig, "A", "Wilhelmina")).win(),
  wonOnTheNodeThatGoesDown: async (rig) => (await enter(rig, "C", "WILHELMINA")).win(),
  async lost(rig) {
    const player = await enter(rig, "C", "wilhelmina", "brief");
    return until(() => player.seen.results, "a loss");
  },
  async renamed(rig) {
    const player = await enter(rig, "B", "WilHelMina");
    player.send({ type: "rename", name: "Reformed" });
    await until(() => player.seen.roomState.members[0].name === "Reformed");
    return player.win();
  },
  async left(rig) {
    const friend = await enter(rig, "C", "Friend");
    const leaver = await Player.join(rig.url, { room: friend.room, name: "Wilhelmina" });
    await until(() => leaver.seen.endTick?.lastInput > 2, "the leaver to play");
    await leaver.leave();
    return friend.win();
  },
};

test("an erased name is on no node, not even one that was down, and replays verify", async (t) => {
  const rig = await rigFor(t);
  for (const id of ids) {
    rig.writeConfig(id, "games/brief.json", { ...nap, round: { limit_seconds: 1 } });
  }
  await rig.startAll();
  const results = await Promise.all(Object.values(stories).map((story) => story(rig)));
  const replayIds = results.map(({ replay }) => replay);
  const underWay = await enter(rig, "B", "Wilhelmina");
  const expected = [...replayIds.map((id) => `download ${id}`), "tiptoe:times", "tiptoe:notes"];
  for (const id of ids) expected.push(`${id}/data/tiptoe.db`, `${id} admin/rounds`);
  await until(async () => {
    const places = await placesWithName(rig, replayIds);
    return expected.every((place) => places.includes(place));
  }, "the name to be everywhere");

  await rig.stop("C", "SIGKILL");
  const erased = await rig.ask("A", "admin/remove-name", "POST", { name: "wilhelminA" });
  assert.deepEqual(erased.body, { changed: 2, recordings: 1, recordings_left: 0 });
  await until(() => !theName.test(JSON.stringify(underWay.seen.roomState)), "a new name");
  replayIds.push((await underWay.win()).replay);

  // Redis forgets too, so the erasure must come from the other nodes' own files.
  rig.redis("FLUSHALL");
  await until(() => rig.redis("HKEYS", "tiptoe:notes").includes("erasure:"), "Redis to refill");
  await rig.startNode("C");
  assert.doesNotMatch(JSON.stringify((await rig.ask("C", "leaderboards/nap")).body), theName);
  await rig.settled();
  await until(async () => (await rig.ask("C", "admin/status")).body.erasing === false);
  assert.deepEqual(await placesWithName(rig, replayIds), []);

  for (const id of ids) {
    const { entries } = (await rig.ask(id, "leaderboards/nap")).body;
    const linked = entries.filter(({ names }) => names[0] === "Anonymous");
    assert.deepEqual(linked.map((time) => time.replay_id).sort(), replayIds.slice(0, 2).sort());
    const files = filesUnder(join(rig.folder, id, "data")).filter((path) =>
      replayIds.some((replay) => path.includes(replay)),
    );
    for (const file of files) execFileSync(program, ["replay", "verify", file]);
  }
  assert.match(unpacked(await download(rig, results[3].replay)), /Reformed/);
});

test("a ban holds on every node and through restarts, spares a classmate, and is lifted", async (t) => {
  const rig = await rigFor(t);
  await rig.startAll();
  const [rude, kind] = ["r", "k"].map((letter) => letter.repeat(32));
  const visit = (id, browser) => Player.join(rig.urlOf(id), { game: "nap", browser });
  const [onA, onB, classmate] = [
    await visit("A", rude),
    await visit("B", rude),
    await visit("A", kind),
  ];
  await rig.stop("C", "SIGTERM");

  const { room, member } = onA.seen.welcome;
  const ban = await rig.ask("A", "admin/bans", "POST", { room, member, minutes: 5 });
  assert.equal(ban.status, 200);
  for (const tab of [onA, onB]) await until(() => tab.seen.disconnect?.reason === "banned");
  assert.equal(classmate.closed, false);
  await rig.startNode("C");
  assert.equal((await visit("C", rude)).seen.disconnect?.reason, "banned");
  assert.ok((await visit("C", kind)).seen.welcome);

  await rig.stop("A", "SIGKILL");
  await rig.startNode("A", []);
  assert.equal((await visit("A", rude)).seen.disconnect?.reason, "banned", "from its own disk");

  assert.equal((await rig.ask("C", `admin/bans/${ban.body.id}`, "DELETE")).status, 200);
  await until(async () => (await rig.ask("B", "admin/bans")).body.bans.length === 0);
  assert.ok((await visit("B", rude)).seen.welcome);
  assert.doesNotMatch(rig.output + rig.redis("HGETALL", "tiptoe:notes"), new RegExp(rude));
});
