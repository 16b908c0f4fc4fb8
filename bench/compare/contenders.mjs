// How to start each server and its bots. `folder` holds what tape.mjs recorded.
import { mkdtempSync } from "node:fs";

export const tiptoeProgram = "build/tiptoe";
const bundles = "bench/colyseus/node_modules/.cache/bench";

const tiptoeBots = (url, players, seconds) => {
  return [tiptoeProgram, "load", url, "--players", players, "--seconds", seconds, "--json"];
};

export const tiptoe = {
  name: "Tiptoe",
  server(folder, data = mkdtempSync(`${folder}/data-`)) {
    return [tiptoeProgram, "serve", "--port", 0, "--data", data];
  },
  bots: tiptoeBots,
  playsRules: true,
};

export const colyseus = {
  name: "Colyseus",
  server: (folder) => [process.execPath, `${bundles}/server.mjs`, folder],
  // Without Node's own WebSocket the client takes the ws package, which keeps up with more bots.
  bots: (...plan) => [
    process.execPath,
    "--no-experimental-websocket",
    `${bundles}/bots.mjs`,
    ...plan,
  ],
  playsRules: true,
};

export const bare = {
  name: "bare sockets",
  server: (folder) => ["build/bare_sockets", `${folder}/tape.bin`],
  bots: tiptoeBots,
  playsRules: false,
};
