import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { program, root, startServer } from "../browser/harness.mjs";

const here = join(root, "tests/release");
const released = JSON.parse(readFileSync(join(here, "released.json")));
const tiptoe = (...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });
const rowsOf = (trace) => String(trace).trim().split("\n").map(JSON.parse);

/** Without the keys that were added after `kept` was written. */
function narrowedTo(kept, today) {
  if (!(kept instanceof Object && today instanceof Object)) return today;
  if (Array.isArray(today)) return today.map((item, at) => narrowedTo(kept[at], item));
  return Object.fromEntries(
    Object.keys(kept).map((key) => [key, narrowedTo(kept[key], today[key])]),
  );
}

const folder = mkdtempSync(join(tmpdir(), "tiptoe-release-"));
let server;
before(async () => {
  cpSync(join(here, "data"), join(folder, "data"), { recursive: true });
  server = await startServer({ dataFolder: join(folder, "data") });
});
after(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

for (const [game, { map_hash, rules_hash, boards }] of Object.entries(released)) {
  const file = (extension) => join(here, "games", game + extension);

  test(`${game} keeps its hashes`, () => {
    const recording = join(folder, "today.replay");
    tiptoe("sim", file(".json"), "--record", recording);
    const today = JSON.parse(tiptoe("replay", "info", recording, "--json"));
    assert.deepEqual([today.map_hash, today.rules_hash], [map_hash, rules_hash]);
  });

  test(`${game} keeps its trace`, () => {
    const kept = rowsOf(gunzipSync(readFileSync(file(".trace.gz"))));
    const today = rowsOf(tiptoe("sim", file(".json"), "--trace"));
    kept.forEach((row, at) => assert.deepEqual(narrowedTo(row, today[at]), row));
    assert.equal(today.length, kept.length);
  });

  test(`a released recording of ${game} verifies`, () => {
    assert.match(tiptoe("replay", "verify", file(".replay")), /^All \d+ ticks play the same/);
  });

  test(`the boards of ${game} still show, and the best time's replay verifies`, async () => {
    for (const board of boards) {
      const reply = await fetch(
        `${server.url}api/leaderboards/${game}?party_size=${board.party_size}`,
      );
      assert.deepEqual(narrowedTo(board, await reply.json()), board);
    }
    const reply = await fetch(`${server.url}api/replays/${boards[0].entries[0].replay_id}`);
    const recording = join(folder, "best.replay");
    writeFileSync(recording, Buffer.from(await reply.arrayBuffer()));
    assert.match(tiptoe("replay", "verify", recording), /^All \d+ ticks play the same/);
  });
}

// Each of these games has a scenario, and the recording that its release made of it.
const later = join(here, "later_games");
for (const name of readdirSync(later).filter((name) => name.endsWith(".json"))) {
  const game = basename(name, ".json");
  const kept = join(later, `${game}.replay`);

  test(`${game} keeps its hashes, and its released recording verifies`, () => {
    const recording = join(folder, "today.replay");
    tiptoe("sim", join(later, name), "--record", recording);
    const [then, today] = [kept, recording].map((file) => {
      const { map_hash, rules_hash, ticks } = JSON.parse(tiptoe("replay", "info", file, "--json"));
      return { map_hash, rules_hash, ticks };
    });
    assert.deepEqual(today, then);
    assert.match(tiptoe("replay", "verify", kept), /^All \d+ ticks play the same/);
  });
}
