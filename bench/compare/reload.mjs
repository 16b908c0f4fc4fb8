// How long HTTP waits while the server loads a big map that was saved into its config folder.
import { writeFileSync } from "node:fs";
import { configWith, readJson, tiptoe } from "./contenders.mjs";
import { peakResidentBytes, sleepSeconds, withServer } from "./processes.mjs";

const patienceSeconds = 120;
// What follows a load, such as freeing the old config, may hold an answer up too.
const afterwardsSeconds = 1;

export const bigMaps = [
  { name: "A flat map of 2,048 by 2,048", file: "flat.json" },
  { name: "`sparse-world.json`", file: "sparse-world.json" },
];

export function reloadWith({ name, file }, { folder }) {
  const config = configWith(folder, {});
  return withServer([...tiptoe.server(folder), "--config", config], async ({ url, pid }) => {
    const waitsMs = [];
    const isOffered = async () => {
      await sleepSeconds(0.005);
      const askedMs = performance.now();
      const { games } = await (await fetch(`${url}api/games`)).json();
      waitsMs.push(performance.now() - askedMs);
      return games.some((game) => game.name === "big");
    };
    // The first request waits for this process to load its HTTP client, and for the daily draw.
    await (await fetch(`${url}api/games`)).json();
    writeFileSync(`${config}/games/big.json`, JSON.stringify(readJson(`bench/games/${file}`)));
    const savedMs = performance.now();
    const secondsSinceSaving = () => (performance.now() - savedMs) / 1000;
    while (!(await isOffered())) {
      if (secondsSinceSaving() > patienceSeconds) throw new Error("the game was never offered");
    }
    const seconds = secondsSinceSaving();
    while (secondsSinceSaving() < seconds + afterwardsSeconds) await isOffered();
    const peakMb = peakResidentBytes(pid) / 1e6;
    return { name, seconds, peakMb, requests: waitsMs.length, longestMs: Math.max(...waitsMs) };
  });
}
