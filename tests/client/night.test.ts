import assert from "node:assert/strict";
import { test } from "node:test";
import { lanternGrid } from "../../client/src/render/nightfall";
import { clamp, scatter } from "../../client/src/render/numbers";
import { isLit, visibleStretches } from "../../client/src/world/night";
import { recordingOf, traceOf } from "./simulate";

const at = (x: number, z: number) => ({ x, y: 0, z });

test("sight gets through the dark near the guard and across each pool, which may overlap", () => {
  const lanterns = [at(0, 46), at(3, 40), at(0, -30), at(6, 20), at(0, 9)];
  const night = { darkRange: 10, lanternRadius: 5, lanterns };
  assert.deepEqual(visibleStretches(night, at(0, 0), 0, 2.5), [
    [0, 14],
    [36, 51],
  ]);
  assert.deepEqual(visibleStretches(night, at(0, 0), 0, 3), [[0, 10]], "on another floor");
});

test("the ground is drawn lit just where the server sees a player from afar", async () => {
  const { night } = (await recordingOf({ game: "story_4", ticks: 1 })).game.stage.sight;
  assert.ok(night);
  const { west, north, side, cells, nearest } = lanternGrid(night);
  const cellOf = (offset: number) => clamp(Math.floor((offset / side) * cells), 0, cells - 1);
  const drawnLit = ({ x, z }: { x: number; z: number }) => {
    const cell = cellOf(z - north) * cells + cellOf(x - west);
    return Math.hypot(x - nearest[4 * cell], z - nearest[4 * cell + 1]) <= night.lanternRadius;
  };
  for (let roll = 0; roll < 20_000; ++roll) {
    const feet = at(120 * scatter(roll, 1) - 60, 120 * scatter(roll, 2) - 60);
    assert.equal(drawnLit(feet), isLit(night, feet), JSON.stringify(feet));
  }

  const [gate] = night.lanterns;
  const edges = [-0.05, 0.05].map((beyond) => at(gate.x, gate.z - night.lanternRadius - beyond));
  const [{ players }] = traceOf({
    game: "story_4",
    ticks: 1,
    guards: [{ yaw_deg: -135, state: "awake", hold: true }],
    players: edges.map(({ x, y, z }) => ({ position: [x, y, z] })),
  });
  assert.deepEqual(edges.map(drawnLit), [true, false]);
  assert.deepEqual(
    players.map(({ seen }) => seen),
    [true, false],
  );
});

test("a game by day has no night", async () => {
  const { game } = await recordingOf({ game: "azrael_sneak", ticks: 1 });
  assert.equal(game.stage.sight.night, undefined);
});
