import assert from "node:assert/strict";
import { test } from "node:test";
import { starsOf } from "../../client/src/game/stars";

const par = { parSeconds: 90 };
const won = (seconds: number, catches = 0) => ({ outcome: "won", seconds, players: [{ catches }] });

test("the stars are for a win, for no catch and for a score at or under par", () => {
  assert.deepEqual(starsOf(won(90), { catches: 0 }, par), [true, true, true]);
  assert.deepEqual(starsOf(won(90.05), { catches: 0 }, par), [true, true, false]);
  assert.deepEqual(starsOf(won(80, 1), { catches: 1 }, par), [true, false, true]);
  assert.deepEqual(starsOf({ ...won(5), outcome: "lost" }, null, par), [false, false, false]);
});

test("a catch counts against the party after the one who was caught has left", () => {
  assert.deepEqual(starsOf(won(80), { catches: 1 }, par), [true, false, true]);
});

test("a game with no stakes counts its players' catches, and has no par", () => {
  assert.deepEqual(starsOf(won(0), null, { parSeconds: 0 }), [true, true, false]);
  assert.deepEqual(starsOf(won(9, 2), null, { parSeconds: 0 }), [true, false, false]);
});
