// How long HTTP waits while the server loads a big map that was saved into its config folder, and
// while the map is first looked at.
import { randomUUID } from "node:crypto";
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

/** Fetches the game's picture, and its map as the admin page does. */
async function lookAt(game, url, token) {
  const ask = async (path, options) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}api/${path}`, { headers, ...options });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  };
  const download = async (path) => (await ask(path)).body.pipeTo(new WritableStream());
  await download(`pictures/${game}.png`);
  const room = await ask("rooms", { method: "POST", body: JSON.stringify({ game }) });
  const view = await ask(`admin/rooms/${(await room.json()).code}`);
  await download(`admin/maps/${(await view.json()).rules_hash}`);
}

export function reloadWith({ name, file }, { folder }) {
  const config = configWith(folder, {});
  const token = randomUUID();
  writeFileSync(`${config}/server.json`, JSON.stringify({ admin: { token } }));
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
    let isLooking = true;
    const keepAsking = async () => {
      while (isLooking) await isOffered();
    };
    await Promise.all([lookAt("big", url, token).finally(() => (isLooking = false)), keepAsking()]);
    return { name, seconds, peakMb, requests: waitsMs.length, longestMs: Math.max(...waitsMs) };
  });
}
