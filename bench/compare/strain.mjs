// What players who are already in their rounds feel while the server is put under strain.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { tiptoe } from "./contenders.mjs";
import { sleepSeconds, startBots, withServer } from "./processes.mjs";
import { seatBots } from "./steady.mjs";
import { readMetrics, ticksBetween } from "./ticks.mjs";

export const residents = 400;

async function endure(name, command, seconds, disturb) {
  return withServer(command, async (server) => {
    const bots = await seatBots(tiptoe, server, residents, seconds);
    const before = await readMetrics(server.url);
    const what = await disturb(server);
    const ticks = ticksBetween(before, await readMetrics(server.url));
    return { name, what, ticks, report: await bots.report() };
  });
}

// The newcomers share a core with the residents' bots, and must not be what slows those.
function newcomers({ url }, players, seconds) {
  return startBots(["nice", "-n", 19, ...tiptoe.bots(url, players, seconds)]).report();
}

function calm(folder) {
  return endure("None", tiptoe.server(folder), 6, () => sleepSeconds(6).then(() => ""));
}

function burstOfJoins(folder) {
  return endure("A burst of joins", tiptoe.server(folder), 6, async (server) => {
    const { joined, join_seconds } = await newcomers(server, 1000, 1);
    return `${joined} more players were in their rounds after ${join_seconds} s`;
  });
}

function lockedDatabase(folder) {
  const [config, data] = ["config", "data"].map((name) => mkdtempSync(`${folder}/${name}-`));
  const game = { type: "azrael_sneak", map: "clearing", round: { limit_seconds: 2 } };
  mkdirSync(`${config}/games`);
  writeFileSync(`${config}/games/azrael_sneak.json`, JSON.stringify(game));
  const command = [...tiptoe.server(folder, data), "--config", config];
  return endure("Database writes", command, 12, async ({ url }) => {
    const database = new DatabaseSync(`${data}/tiptoe.db`);
    database.exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE");
    await sleepSeconds(4);
    const waiting = (await readMetrics(url)).get("tiptoe_results_waiting");
    database.close();
    await sleepSeconds(8);
    const metrics = await readMetrics(url);
    const ended = metrics.get('tiptoe_rounds_total{game="azrael_sneak",outcome="lost"}');
    const left = metrics.get("tiptoe_results_waiting");
    return `${ended} rounds ended. A 4 s lock kept ${waiting} results waiting; ${left} were left`;
  });
}

function pastCapacity(folder) {
  const asking = 8000;
  return endure("Past capacity", tiptoe.server(folder), 25, async (server) => {
    const { joined, dropped } = await newcomers(server, asking, 10);
    const refused = (await readMetrics(server.url)).get(
      'tiptoe_refusals_total{reason="server_full"}',
    );
    return `Of ${asking} more, ${joined} joined and ${dropped} were dropped; ${refused} rooms refused`;
  });
}

export const strains = [calm, burstOfJoins, lockedDatabase, pastCapacity];
