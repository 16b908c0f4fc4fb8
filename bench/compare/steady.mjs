// One run: a fresh server under a steady load.
import { cpuSeconds, openFiles, residentBytes } from "./processes.mjs";
import { sleepSeconds, startBots, withServer } from "./processes.mjs";
import { readMetrics, ticksBetween } from "./ticks.mjs";

const countdownSeconds = 2;
// The bots play on for this long after the last reading.
const spareSeconds = 1;

/** Every server carries the whole load, even on a machine where Tiptoe would turn some of it away. */
export const refusingNobody = (command) => ["env", "TIPTOE_LIMITS_TICK_LOAD=1", ...command];

/** Starts bots that play for at least `seconds` more, and waits until their rounds have begun. */
export async function seatBots(contender, server, players, seconds) {
  const filesBefore = openFiles(server.pid);
  const bots = startBots(contender.bots(server.url, players, seconds + spareSeconds));
  while (bots.isRunning() && openFiles(server.pid) < filesBefore + players) await sleepSeconds(0.1);
  await sleepSeconds(countdownSeconds);
  return bots;
}

async function read(contender, { pid, url }) {
  const metrics = contender.hasMetrics ? await readMetrics(url) : null;
  const seconds = performance.now() / 1000;
  return { metrics, seconds, cpu: cpuSeconds(pid), resident: residentBytes(pid) };
}

export function runSteady({ contender, players }, { folder, seconds }) {
  return withServer(refusingNobody(contender.server(folder)), async (server) => {
    await sleepSeconds(0.3);
    const idleBytes = residentBytes(server.pid);
    const bots = await seatBots(contender, server, players, contender.warmUpSeconds + seconds);
    await sleepSeconds(contender.warmUpSeconds);
    const before = await read(contender, server);
    await sleepSeconds(seconds);
    const after = await read(contender, server);
    const playedThrough = bots.isRunning();
    const report = await bots.report();
    if (!playedThrough || report.joined !== players || report.dropped > 0) {
      throw new Error(`it did not keep its players: ${JSON.stringify(report)}`);
    }
    const coreShare = (after.cpu - before.cpu) / (after.seconds - before.seconds);
    return {
      coreShare,
      // Every server is credited with the full rate, so one that falls behind only looks cheaper.
      cpuUs: (1e6 * coreShare) / (players * 20),
      idleMb: idleBytes / 1e6,
      playerKb: (after.resident - idleBytes) / players / 1e3,
      ticks: after.metrics && ticksBetween(before.metrics, after.metrics),
      report,
    };
  });
}
