// The scenario and replay commands as a script meets them: their output and their exit status.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { program, root } from "./harness.mjs";

const folder = mkdtempSync(join(tmpdir(), "tiptoe-commands-"));
after(() => rmSync(folder, { recursive: true }));

const stare = join(root, "tests/scenarios/azrael_stare.json");
const run = (...args) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

function recordStare(name) {
  assert.equal(run("sim", stare, "--record", name).status, 0);
  return readFileSync(join(folder, name));
}

/** As gzip's trailer has it: early releases of Node 20 offer it no other way. */
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/** Rewrites a recording's header, by the layout that the manual gives. */
function withHeader(file, change) {
  const endOf = (at) => at + 17 + file.readUInt32LE(at + 1);
  let at = 12;
  while (file[at] !== "H".charCodeAt(0)) at = endOf(at);
  const header = JSON.parse(inflateSync(file.subarray(at + 17, endOf(at))));
  change(header);
  const content = Buffer.from(JSON.stringify(header));
  const packed = deflateSync(content);
  const head = Buffer.alloc(17, "H");
  [packed.length, content.length, crc32(packed)].forEach((word, index) =>
    head.writeUInt32LE(word, 1 + 4 * index),
  );
  head.writeUInt32LE(crc32(head.subarray(0, 13)), 13);
  return Buffer.concat([file.subarray(0, at), head, packed, file.subarray(endOf(at))]);
}

test("sim keeps a trace clean of its failures, and tells a failure from a mistake", () => {
  const expect = [{ at_tick: 2, that: { outcome: "won" } }];
  const file = save("no.json", JSON.stringify({ game: "vault", ticks: 3, expect }));
  const failed = run("sim", file, "--trace");
  assert.equal(failed.status, 1);
  const lines = failed.stdout.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).tick),
    [1, 2, 3],
  );
  assert.match(failed.stderr, /^no\.json:1:\d+: expect\[0\]: tick 2: outcome is "playing"/);

  const broken = run("sim", save("broken.json", '{"game": "vault"}'), "--trace");
  assert.deepEqual([broken.status, broken.stdout], [2, ""]);
  assert.equal(run("sim", file, "--record", file).status, 2);
});

test("a recording verifies, describes and explains itself, and exports the same trace", () => {
  recordStare("stare.replay");
  assert.equal(run("replay", "verify", "stare.replay").status, 0);
  const { ticks, events } = JSON.parse(run("replay", "info", "stare.replay", "--json").stdout);
  assert.deepEqual([ticks, events[0].tick, events[0].type], [100, 60, "caught"]);
  const { tick, players } = JSON.parse(run("explain", "stare.replay", "--json").stdout);
  assert.deepEqual([tick, players[0].guards[0].rule], [60, "in_view"]);

  assert.equal(run("replay", "export", "stare.replay", "--out", "again.json").status, 0);
  const again = run("sim", "again.json", "--trace");
  assert.deepEqual([again.status, again.stdout], [0, run("sim", stare, "--trace").stdout]);
});

test("a recording that plays differently exits with 1, and a damaged one with 2", () => {
  const file = recordStare("original.replay");
  const retuned = withHeader(file, ({ settings }) => (settings.player.shelter_seconds = 0));
  const verified = run("replay", "verify", save("retuned.replay", retuned));
  assert.equal(verified.status, 1);
  assert.match(verified.stdout, /^Tick 61 is the first that differs/);
  assert.equal(run("explain", "retuned.replay", "--tick", "60").status, 0);
  assert.equal(run("explain", "retuned.replay", "--tick", "61").status, 1);

  const cut = run("replay", "verify", save("cut.replay", file.subarray(0, -5)));
  assert.equal(cut.status, 0);
  assert.match(cut.stderr, /cut short after tick 100/);
  file[file.length - 60] ^= 1;
  const damaged = run("replay", "verify", save("damaged.replay", file));
  assert.equal(damaged.status, 2);
  assert.match(damaged.stderr, /^damaged\.replay: the part at byte \d+ is damaged/);
});
