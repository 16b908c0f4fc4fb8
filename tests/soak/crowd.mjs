// Keeps 500 players coming and going, with 50 broken clients in and around their rooms, and checks
// that the players keep their updates and the server its size.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { program, startServer, until } from "../browser/harness.mjs";
import { brokenClients } from "./broken_clients.mjs";

const seconds = Number(process.argv[2]);
// One for each group.
const games = ["azrael_sneak", "story_5", "crumble", "be_the_cat", "hide_and_seek"];
const playersInGroup = 100;
const brokenCount = 50;
// Longer than the server puts up with any of them.
const brokenLifeMs = 60_000;
const periodCount = 10;
const leastMeanRate = 19.9;
const leastRate = 19;
const mostMemoryGrowth = 1.1;

const token = randomUUID();
// Deserted rooms would otherwise pile up for ten minutes, and the memory with them.
const env = { TIPTOE_ADMIN_TOKEN: token, TIPTOE_ROOMS_INVITE_SECONDS: "60" };
const server = await startServer({ env });
const startMs = Date.now();
const secondsLeft = () => seconds - (Date.now() - startMs) / 1000;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const metricsText = async () => (await fetch(`${server.url}metrics`)).text();
const valueIn = (text, name) => Number(new RegExp(`^${name} (.*)$`, "m").exec(text)[1]);

function visit(game, staySeconds) {
  const flags = [
    "--game",
    game,
    "--players",
    playersInGroup,
    "--seconds",
    staySeconds,
    "--json",
  ].map(String);
  return new Promise((resolve, reject) => {
    const options = { timeout: (staySeconds + 120) * 1000 };
    execFile(program, ["load", server.url, ...flags], options, (error, report) =>
      report ? resolve(JSON.parse(report)) : reject(error),
    );
  });
}

/** One group's visits, each of which starts as the last one leaves. */
async function comeAndGo(game) {
  const reports = [];
  while (secondsLeft() > 0) {
    reports.push(
      await visit(game, Math.min(randomInt(15, 60), Math.max(Math.ceil(secondsLeft()), 10))),
    );
  }
  return reports;
}

/** Those in which all four good players are seated, so that none of them is kept out. */
let busyRooms = [];
async function findBusyRooms() {
  const headers = { authorization: `Bearer ${token}` };
  const { rooms } = await (await fetch(`${server.url}api/admin/rooms`, { headers })).json();
  const bots = ({ members }) => members.filter(({ name }) => name.startsWith("Bot"));
  const busy = rooms.filter((room) => bots(room).length === 4);
  if (busy.length > 0) busyRooms = busy.map(({ code }) => code);
  return busy.length > 0;
}

/** Comes back each time that it is sent off, and gives how often it came. */
async function misbehave(start) {
  let visits = 0;
  for (; secondsLeft() > 0; ++visits) {
    const client = start(server.url, busyRooms[randomInt(busyRooms.length)]);
    let endMs = Date.now() + brokenLifeMs;
    client.socket.once("close", () => (endMs = 0));
    do {
      await sleep(100);
      client.act();
    } while (Date.now() < endMs && secondsLeft() > 0);
    client.end();
  }
  return visits;
}

/** Prints a line for each tenth of the run, and gives the mean memory of each. */
async function watch() {
  const gauges = ["tiptoe_players", "tiptoe_rooms", "tiptoe_connections"];
  const memoryMb = [];
  console.log("second\tplayers\trooms\tsockets\tMB");
  for (let period = 1; period <= periodCount; ++period) {
    const samples = [];
    do {
      await sleep(1000);
      samples.push(await metricsText());
      await findBusyRooms();
    } while (secondsLeft() > seconds * (1 - period / periodCount));
    const meanOf = (name) => mean(samples.map((text) => valueIn(text, name)));
    memoryMb.push(meanOf("process_resident_memory_bytes") / 1e6);
    const counts = [seconds - secondsLeft(), ...gauges.map(meanOf)].map(Math.round);
    console.log([...counts, memoryMb.at(-1).toFixed(1)].join("\t"));
  }
  return memoryMb;
}

function judge(reports, memoryMb, metrics) {
  const rate =
    mean(reports.map((report) => report.updates_per_player_per_s * report.seconds)) /
    mean(reports.map((report) => report.seconds));
  const slowest = Math.min(...reports.map((report) => report.slowest_player_updates_per_s));
  // The first three tenths are the warm-up, in which held seats and their rooms build up.
  const [early, late] = [mean(memoryMb.slice(3, 5)), mean(memoryMb.slice(-2))];
  const counters = /^tiptoe_(refusals|ticks_skipped|room_faults)_total.* [1-9].*$/gm;
  console.log(metrics.match(counters)?.join("\n") ?? "");
  console.log(`${reports.length * playersInGroup} good players came and went.`);
  console.log(`They got ${rate.toFixed(2)} updates a second, and the slowest got ${slowest}.`);
  console.log(`Memory was ${early.toFixed(1)} MB after warming up, ${late.toFixed(1)} at the end.`);

  for (const { joined, dropped, problems } of reports) {
    assert.ok(joined === playersInGroup && dropped === 0, JSON.stringify(problems));
  }
  assert.ok(rate >= leastMeanRate && slowest >= leastRate, "the good players lost updates");
  assert.ok(late <= early * mostMemoryGrowth, "the server's memory grew");
  assert.equal(valueIn(metrics, "tiptoe_room_faults_total"), 0, "a room threw");
}

try {
  const groups = Promise.all(games.map(comeAndGo));
  await until(findBusyRooms, "the first players");
  const kinds = Object.values(brokenClients);
  const broken = Promise.all(
    Array.from({ length: brokenCount }, (_, index) => misbehave(kinds[index % kinds.length])),
  );
  const [reports, visits, memoryMb] = await Promise.all([groups, broken, watch()]);
  console.log(`Broken clients connected ${Math.round(mean(visits) * brokenCount)} times.`);
  judge(reports.flat(), memoryMb, await metricsText());
  const isEmpty = async () => valueIn(await metricsText(), "tiptoe_players") === 0;
  await until(isEmpty, "the server to let go of every player");
} finally {
  await server.stop();
}
