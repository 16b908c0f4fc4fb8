import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, startServer } from "../../tests/browser/harness.mjs";

/** A sleeping cat has no cone to draw, and a short measurement would see him no other way. */
const wakingAtOnce = { asleep_seconds: [0.1, 0.1], waking_seconds: 0.1 };

function shipped(name) {
  const text = readFileSync(join(root, `config/defaults/games/${name}.json`), "utf8");
  return JSON.parse(text.replace(/^\s*\/\/.*$|\s\/\/ .*$/gm, ""));
}

const typeOf = (game) => game.type ?? (game.extends && typeOf(shipped(game.extends)));

/** A server with the shipped games, whose rounds are at their busiest from the start. */
export async function serveLevels() {
  const plain = await startServer();
  const listed = await (await fetch(`${plain.url}api/games`)).json();
  await plain.stop();
  const games = listed.games.map(({ name }) => name);
  const config = { "server.json": { rooms: { countdown_seconds: 0.2 } } };
  for (const name of games) {
    const game = shipped(name);
    if (typeOf(game) === "azrael_sneak")
      config[`games/${name}.json`] = { ...game, guard: { ...game.guard, ...wakingAtOnce } };
  }
  return { server: await startServer({ config }), games };
}
