import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Ghost, loadGhost } from "../../client/src/ghost/ghost";
import { readRecording } from "../../client/src/replay/recording";

const file = new Uint8Array(readFileSync("tests/server/rounds/recording/version_1.replay"));

void test("a ghost is where its player was at that time, and waits at both ends", async () => {
  const recording = await readRecording(file);
  const ghost = new Ghost(recording);
  for (const { tick, players } of recording.snapshots) {
    const [{ position }] = ghost.playersAt((tick + 1e-9) / recording.game.tickRate);
    assert.ok(
      Math.hypot(position.x - players[0].position.x, position.z - players[0].position.z) < 1e-6,
      `tick ${tick}`,
    );
  }
  assert.deepEqual(ghost.playersAt(0)[0].position, recording.snapshots[0].players[0].position);
  const [late] = ghost.playersAt(1000);
  assert.deepEqual([late.name, late.moving], ["Player 1’s ghost", false]);
  assert.deepEqual(late.position, recording.snapshots[99].players[0].position);
});

void test("a run under other rules, or one that is gone, is no ghost and says why", async (t) => {
  const { rulesHash } = await readRecording(file);
  const server = t.mock.method(globalThis, "fetch", async () => new Response(file));
  assert.ok((await loadGhost("id", rulesHash)) instanceof Ghost);
  assert.equal(await loadGhost("id", "other"), "That run was played under other rules.");
  server.mock.mockImplementation(async () => new Response('{"reason":"expired"}', { status: 410 }));
  assert.equal(
    await loadGhost("id", rulesHash),
    "That ghost cannot come. This replay has expired.",
  );
});
