// Measures what a cluster adds to its nodes' work, in Redis and in HAProxy: node bench/cluster.mjs
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { program, until } from "../tests/browser/harness.mjs";
import { ask, ids, Rig } from "../tests/cluster/rig.mjs";

const nodeCount = 10;
const roomsPerNode = 2500;
const matches = 500;
const players = 400;
const seconds = 10;
const tickRate = 20;

function usageOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  const [, kb] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return { cpuUs: (Number(user) + Number(system)) * 10_000, kb: Number(kb) };
}

function redisCounters(rig) {
  const info = rig.redis("INFO", "everything");
  const read = (name) => Number(new RegExp(`^${name}[:=]([\\d.]+)`, "m").exec(info)[1]);
  return {
    seconds: performance.now() / 1000,
    requests: read("cmdstat_eval:calls"),
    commands: read("total_commands_processed"),
    cpuUs: (read("used_cpu_sys") + read("used_cpu_user")) * 1e6,
    netBytes: read("total_net_input_bytes") + read("total_net_output_bytes"),
    memoryBytes: read("used_memory"),
  };
}

async function redisCostOf(rig, work) {
  const before = redisCounters(rig);
  await work();
  const after = redisCounters(rig);
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

/** Prints each cost for one of `count` units, less the heartbeats that went on meanwhile. */
function report(what, cost, count, heartbeats) {
  const figures = ["requests", "commands", "cpuUs", "netBytes"].map((key) => {
    const background = heartbeats ? (heartbeats[key] / heartbeats.seconds) * cost.seconds : 0;
    return `${key} ${((cost[key] - background) / count).toFixed(1)}`;
  });
  console.log(`Redis, ${what}: ${figures.join(", ")}`);
}

async function startSpareNode(rig, at) {
  const flags = ["--port", 0, "--data", `data-${at}`, "--config", "A/config"];
  const child = rig.run(at, program, ["serve", ...flags, "--redis", rig.redisUrl]);
  return (await until(() => /http:\S+/.exec(child.output)))[0];
}

async function post(url, body, times) {
  for (let at = 0; at < times; ++at) {
    const reply = await ask(url, { method: "POST", body });
    if (!reply.body?.code) throw new Error(`${url} gave ${JSON.stringify(reply)}`);
  }
}

async function measureRedis(rig) {
  rig.writeConfig("A", "server.json", { rooms: { first_player_seconds: 3600, max_players: 4 } });
  await rig.startRedis();
  const urls = [];
  for (let at = 0; at < nodeCount; ++at) urls.push(await startSpareNode(rig, at));
  const onEach = (path, body, times) =>
    Promise.all(urls.map((url) => post(url + path, body, times)));

  const rooms = nodeCount * roomsPerNode;
  const opening = await redisCostOf(rig, async () => {
    await onEach("api/rooms", { public: true }, roomsPerNode);
    await sleep(2000);
  });
  const rest = await redisCostOf(rig, () => sleep(seconds * 1000));
  const matching = await redisCostOf(rig, () => onEach("api/match", {}, matches / nodeCount));
  report(`a second of ${nodeCount} nodes with ${rooms} unchanging rooms`, rest, rest.seconds);
  report("a new public room", opening, rooms, rest);
  report("a quick match", matching, matches, rest);
  console.log(`Redis, memory for a room: ${Math.round(opening.memoryBytes / rooms)} bytes`);
}

async function measureProxy(rig) {
  await rig.startRedis();
  await Promise.all(ids.map((id) => rig.startNode(id)));
  rig.startProxy(players * 2);
  await rig.settled();
  const { proxy } = rig.processes;
  const idle = usageOf(proxy);
  const flags = ["--players", players, "--seconds", seconds + 5, "--json"];
  const load = promisify(execFile)(program, ["load", rig.url, ...flags]);
  await until(async () => {
    const { nodes } = (await ask(`${rig.url}api/admin/cluster`)).body;
    return nodes.reduce((sum, node) => sum + node.players, 0) === players;
  });
  await sleep(3000);

  const parts = [proxy, ...ids.map((id) => rig.processes[id])];
  const before = parts.map(usageOf);
  await sleep(seconds * 1000);
  const after = parts.map(usageOf);
  const [proxyUs, ...nodeUs] = after.map(
    ({ cpuUs }, at) => (cpuUs - before[at].cpuUs) / (players * seconds * tickRate),
  );
  console.log(`HAProxy: ${proxyUs.toFixed(1)} us a player-tick`);
  console.log(`HAProxy: ${((after[0].kb - idle.kb) / players).toFixed(1)} KB a player`);
  console.log(`The nodes: ${nodeUs.reduce((sum, us) => sum + us).toFixed(1)} us a player-tick`);
  console.log(`The bots: ${(await load).stdout}`);
}

for (const measure of [measureRedis, measureProxy]) {
  const rig = await Rig.create();
  await measure(rig).finally(() => rig.close());
}
