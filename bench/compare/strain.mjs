// What players who are already in their rounds feel while the server is put under strain.
import { mkdtempSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { configWith, readJson, shippedGame, tiptoe, tiptoeWith } from "./contenders.mjs";
import { sleepSeconds, startBots, withServer } from "./processes.mjs";
import { refusingNobody, seatBots } from "./steady.mjs";
import { readMetrics, ticksBetween } from "./ticks.mjs";

async function endure(name, residents, command, seconds, disturb) {
  return withServer(command, async (server) => {
    const bots = await seatBots(tiptoe, server, residents, seconds);
    const before = await readMetrics(server.url);
    const what = await disturb(server);
    const ticks = ticksBetween(before, await readMetrics(server.url));
    return { name, residents, what, ticks, report: await bots.report() };
  });
}

// The newcomers share a core with the residents' bots, and must not be what slows those.
function newcomers({ url }, players, seconds) {
  return startBots(["nice", "-n", 19, ...tiptoe.bots(url, players, seconds)]).report();
}

function calm({ folder, peerPlayers }) {
  return endure("None", peerPlayers, tiptoe.server(folder), 6, () => sleepSeconds(6, ""));
}

function burstOfJoins({ folder, peerPlayers }) {
  return endure("A burst of joins", peerPlayers, tiptoe.server(folder), 6, async (server) => {
    const { joined, join_seconds } = await newcomers(server, Math.ceil(2.5 * peerPlayers), 1);
    return `${joined} more players were in their rounds after ${join_seconds} s`;
  });
}

function lockedDatabase({ folder, peerPlayers }) {
  const data = mkdtempSync(`${folder}/data-`);
  const azrael_sneak = { ...shippedGame("azrael_sneak"), round: { limit_seconds: 2 } };
  const command = [
    ...tiptoe.server(folder, data),
    "--config",
    configWith(folder, { azrael_sneak }),
  ];
  return endure("Database writes", peerPlayers, command, 12, async ({ url }) => {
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

function pastCapacity({ folder, peerPlayers }) {
  const asking = 20 * peerPlayers;
  return endure("Past capacity", peerPlayers, tiptoe.server(folder), 25, async (server) => {
    const { joined, dropped } = await newcomers(server, asking, 10);
    const refused = (await readMetrics(server.url)).get(
      'tiptoe_refusals_total{reason="server_full"}',
    );
    return `Of ${asking} more, ${joined} joined and ${dropped} were dropped; ${refused} rooms refused`;
  });
}

export const strains = [calm, burstOfJoins, lockedDatabase, pastCapacity];

/** Their rounds begin together while the others play, since every guard then looks for a path. */
export function manyGuards({ folder, peerPlayers }) {
  const heavy = tiptoeWith("many guards", ["--game", "many_guards"], () => ({
    many_guards: readJson("bench/games/many-guards.json"),
  }));
  const [residents, rooms] = [Math.ceil(peerPlayers / 2), Math.ceil(peerPlayers / 20)];
  const command = refusingNobody(heavy.server(folder));
  return endure("Many guards", residents, command, 10, async ({ url }) => {
    const report = await startBots(heavy.bots(url, 4 * rooms, 9)).report();
    if (report.joined !== 4 * rooms || report.dropped > 0) {
      throw new Error(`the rooms were not full: ${JSON.stringify(report)}`);
    }
    return `${rooms} rooms of 64 guards began together`;
  });
}
