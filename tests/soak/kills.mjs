// Kills a server again and again while players win rounds, and checks after each restart that
// every result that reached a player is on its leaderboard.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRoom, startServer } from "../browser/harness.mjs";
import { yards } from "../browser/playing.mjs";
import { Player } from "../cluster/player.mjs";

const runs = Number(process.argv[2]);
// Each run has a game of its own, and too few wins to fill its board of 50.
const playerCount = 8;
const winsEach = 6;
const gameOf = (run) => `run_${run}`;

const builtIn = { ...yards["games/nap.json"], objective: { hold_seconds: 0.1 } };
const scripted = { type: "script", script: "quick.lua", map: builtIn.map };
const config = {
  "server.json": { rooms: { countdown_seconds: 0 } },
  "games/quick.lua":
    "return { tick = function(round) if round.tick == 5 then round:win() end end }",
};
for (let run = 0; run < runs; ++run) {
  config[`games/${gameOf(run)}.json`] = run % 2 === 0 ? builtIn : scripted;
}

/** Wins in one room after another, at an uneven pace and each time under a new name. */
async function keepWinning(server, rooms, onResult) {
  for (const room of rooms) {
    const player = new Player(server.url, { room });
    const results = await new Promise((resolve) => {
      player.socket.on("close", () => resolve(null));
      player.socket.on("message", () => {
        player.pulling ||= randomInt(3) === 0;
        if (player.seen.results) resolve(player.seen.results);
      });
    });
    if (!results) return;
    onResult({ ...results, warned: player.seen.announcement !== undefined });
  }
}

/** Gives the results that were shown. The kill comes the moment that one of them arrives. */
async function playAndKill(server, game) {
  const shown = [];
  const fatalCount = randomInt(1, (playerCount * winsEach) / 2);
  const note = (results) => shown.push(results) === fatalCount && server.child.kill("SIGKILL");
  const lanes = Array.from({ length: playerCount }, () => []);
  for (const rooms of lanes) {
    while (rooms.length < winsEach) rooms.push(await createRoom(server, game));
  }
  await Promise.all(lanes.map((rooms) => keepWinning(server, rooms, note)));
  assert.ok(shown.length >= fatalCount, `the players were sent off early:\n${server.log()}`);
  return shown;
}

async function assertKept(server, game, shown) {
  const { entries } = await (await fetch(`${server.url}api/leaderboards/${game}`)).json();
  for (const { replay, seconds } of shown.filter(({ warned }) => !warned)) {
    const entry = entries.find(({ replay_id }) => replay_id === replay);
    assert.equal(entry?.time_ms, Math.round(seconds * 1000), `${game} lost the result ${replay}`);
  }
}

const dataFolder = mkdtempSync(join(tmpdir(), "tiptoe-kills-"));
process.once("exit", () => rmSync(dataFolder, { recursive: true, force: true }));
const shownByGame = new Map();
for (let run = 0; run <= runs; ++run) {
  const server = await startServer({ config, dataFolder });
  try {
    for (const [game, shown] of shownByGame) await assertKept(server, game, shown);
    if (run < runs) shownByGame.set(gameOf(run), await playAndKill(server, gameOf(run)));
  } finally {
    await server.stop();
  }
}

const all = [...shownByGame.values()].flat();
const saved = all.filter(({ warned }) => !warned).length;
assert.ok(saved > 0, "no result was shown as saved");
console.log(`${runs} kills: all ${saved} results that were shown as saved are still there.`);
console.log(`${all.length - saved} more were shown with the warning that they were not saved.`);
