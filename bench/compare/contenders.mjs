// How to start each server and its bots. `folder` holds what tape.mjs recorded.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";

export const tiptoeProgram = "build/tiptoe";
const bundles = "bench/peers/node_modules/.cache/bench";

// By then a JIT compiler has settled, the cat is awake and the bots have spread over the map.
const warmUpSeconds = 8;

/** A new config folder that holds these games, by name. */
export function configWith(folder, games) {
  const config = mkdtempSync(`${folder}/config-`);
  mkdirSync(`${config}/games`);
  for (const [name, game] of Object.entries(games)) {
    writeFileSync(`${config}/games/${name}.json`, JSON.stringify(game));
  }
  return config;
}

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const shippedGame = (name) => readJson(`config/defaults/games/${name}.json`);

export const tiptoe = {
  name: "Tiptoe",
  server(folder, data = mkdtempSync(`${folder}/data-`)) {
    return [tiptoeProgram, "serve", "--port", 0, "--data", data];
  },
  bots(url, players, seconds) {
    return [tiptoeProgram, "load", url, "--players", players, "--seconds", seconds, "--json"];
  },
  warmUpSeconds,
  hasMetrics: true,
};

/** Tiptoe, with more flags for its bots. `games` gives the files of a config folder. */
export function tiptoeWith(name, flags, games) {
  const config = (folder) => (games ? ["--config", configWith(folder, games())] : []);
  return {
    ...tiptoe,
    name: `Tiptoe, ${name}`,
    server: (folder) => [...tiptoe.server(folder), ...config(folder)],
    bots: (...load) => [...tiptoe.bots(...load), ...flags],
  };
}

export const crumble = tiptoeWith("`crumble`", ["--game", "crumble"]);
export const beTheCat = tiptoeWith("`be_the_cat`", ["--game", "be_the_cat"]);

// The head start ends within the warm-up, since seeking is what costs.
export const hideAndSeek = tiptoeWith("`hide_and_seek`", ["--game", "hide_and_seek"], () => ({
  hide_and_seek: { ...shippedGame("hide_and_seek"), rules: { head_start: warmUpSeconds - 2 } },
}));

export const halfStill = tiptoeWith("half still", ["--still", 50]);
export const allStill = tiptoeWith("all still", ["--still", 100]);

export const onResults = {
  ...tiptoeWith("on the results", ["--stay"], () => ({
    azrael_sneak: { ...shippedGame("azrael_sneak"), round: { limit_seconds: 1 } },
  })),
  warmUpSeconds: 3,
};

export const colyseus = {
  name: "Colyseus",
  server: (folder) => [process.execPath, `${bundles}/server.mjs`, folder],
  // Without Node's own WebSocket the client takes the ws package, which keeps up with more bots.
  bots: (...load) => [
    process.execPath,
    "--no-experimental-websocket",
    `${bundles}/bots.mjs`,
    ...load,
  ],
  warmUpSeconds,
};

export const bun = {
  name: "Bun",
  server: (folder) => ["bun", "bench/peers/bun/server.ts", folder],
  bots: tiptoe.bots,
  warmUpSeconds,
};

export const bare = {
  name: "bare sockets",
  server: (folder) => ["build/bare_sockets", `${folder}/tape.bin`],
  bots: tiptoe.bots,
  warmUpSeconds: 1,
  isFloor: true,
};

export const plainLoop = {
  ...bare,
  name: "the plain loop",
  bots: (...load) => ["build/echoes", ...load],
};
