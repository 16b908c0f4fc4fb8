import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { captionAt } from "../../client/src/replay/captions";
import { grouped } from "../../client/src/replay/marks";
import { Playhead } from "../../client/src/replay/playhead";
import { nameAt, readRecording } from "../../client/src/replay/recording";

function fixture(): Uint8Array<ArrayBuffer> {
  return new Uint8Array(readFileSync("tests/server/rounds/recording/version_1.replay"));
}

void test("a version 1 recording still plays", async () => {
  const recording = await readRecording(fixture());
  assert.equal(recording.snapshots.length, 100);
  assert.ok(recording.whole);
  assert.deepEqual(recording.snapshots[58].players[0].position, { x: -20.5, y: 0, z: 0.5 });
  assert.deepEqual(recording.snapshots[59].players[0].position, { x: 0.5, y: 0, z: -60.5 });
  assert.ok(recording.snapshots[0].cameras[0]);
  assert.equal(captionAt(recording, 59), null);
  assert.equal(captionAt(recording, 60)?.headline, "Player 1 was caught");
});

void test("a file that is cut short plays up to its last whole part", async () => {
  const recording = await readRecording(fixture().slice(0, -3));
  assert.equal(recording.whole, false);
  assert.equal(captionAt(recording, 100)?.detail, "The rest was not saved.");
  await assert.rejects(readRecording(fixture().slice(0, 200)), /before its first tick/);
});

void test("a newer file and a foreign one each say what they are", async () => {
  const newer = fixture();
  newer[8]++;
  await assert.rejects(readRecording(newer), { title: "This replay is too new" });
  await assert.rejects(readRecording(new Uint8Array(99)), { title: "This is not a replay" });
});

void test("a seat has the name of whoever sat there on that tick", () => {
  const names = [
    { tick: 5, seat: 1, name: "Ann" },
    { tick: 90, seat: 1, name: "Bo" },
  ];
  const seen = [1, 89, 90].map((tick) => nameAt({ names }, 1, tick));
  assert.deepEqual(seen, ["Ann", "Ann", "Bo"]);
});

void test("the playhead keeps its speed, pauses at the end and starts again", () => {
  const playhead = new Playhead(30, 20);
  playhead.speed = 2;
  playhead.advance(0.25);
  assert.equal(playhead.tick, 11);
  playhead.toggle();
  playhead.advance(0.25);
  assert.equal(playhead.tick, 11);
  playhead.toggle();
  playhead.advance(60);
  assert.deepEqual([playhead.tick, playhead.playing], [30, false]);
  playhead.toggle();
  assert.deepEqual([playhead.tick, playhead.playing], [1, true]);
});

void test("a catch is still told when another, or a chase, comes at the same moment", async () => {
  const recording = await readRecording(fixture());
  const { event } = recording.events.find(({ event }) => event.kind === "caught")!;
  recording.names = ["Ann", "Bo", "Cy", "Di"].map((name, seat) => ({ tick: 1, seat, name }));
  recording.events = [10, 10, 10, 12].map((tick, player) => ({
    tick,
    event: { ...event, player },
  }));
  const { headline, detail } = captionAt(recording, 12, 3)!;
  assert.equal(headline, "Ann, Bo, Cy and Di were caught");
  assert.deepEqual(detail.match(/^\w+(?=: )/gm), ["Di", "Ann", "Bo"]);

  recording.events.splice(1, 3, { tick: 10, event: { ...event, kind: "chase", player: 1 } });
  assert.match(captionAt(recording, 12)!.headline, /chases Bo/);
  assert.match(captionAt(recording, 12)!.detail, /^Ann was caught/);
});

void test("marks are grouped only as far as they would overlap", async () => {
  const [{ event }] = (await readRecording(fixture())).events;
  const events = [1, 1, 9, 11, 30].map((tick) => ({ tick, event }));
  const ticks = grouped(events, 10).map((group) => group.map(({ tick }) => tick));
  assert.deepEqual(ticks, [[1, 1, 9], [11], [30]]);
});
