// What the client makes of a scripted game's words, models and floating floors.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Packet } from "../../client/src/protocol/packets";
import type { Snapshot } from "../../client/src/protocol/snapshot";
import { Cutaway } from "../../client/src/render/cutaway";
import type { Boxes } from "../../client/src/render/figures/boxes";
import { modelOfVoxels } from "../../client/src/render/figures/thing_models";
import { scriptVerdictText, tallyText, withNames } from "../../client/src/ui/script_words";
import { SteadyCamera } from "../../client/src/view/steady_camera";
import { boxWorld, walker, type Placed } from "./walking";

const at = (x: number, y: number, z: number) => ({ x, y, z });
const names = ["Ann", "Bo", "Cy", "{player 0}"];
const players = names.map((name, seat) => ({ seat, name, catches: 0 }));
const ended = { outcome: "won", cause: "", winner: null, players } as Packet<"results">;

function standingsOf(teams: number[], winners: number[]) {
  return teams.map((team, seat) => ({ team, score: seat, speed: 1, won: winners.includes(seat) }));
}

test("seats in a script's line become names, and a name is not read again", () => {
  const line = withNames("{player 3} tags {player 1} {player x}", (seat) => names[seat]);
  assert.equal(line, "{player 0} tags Bo {player x}");
});

test("the results name one winner, a team, a pair, or a script's failure", () => {
  const verdict = (winners: number[], more = {}) =>
    scriptVerdictText({ ...ended, ...more }, standingsOf([1, 2, 2, 1], winners), "Ann");
  assert.equal(verdict([1]), "Bo wins!");
  assert.equal(verdict([1, 2]), "The blue team wins!");
  assert.equal(verdict([0, 1]), "Ann and Bo win!");
  assert.equal(verdict([0, 1, 2, 3]), "You made it!");
  assert.equal(verdict([], { outcome: "lost", cause: "out" }), "Everybody is out");
  assert.match(verdict([], { outcome: "lost", cause: "script_budget" }), /script failed/);
  assert.equal(tallyText(players[1], standingsOf([0, 0], [1]), true), "won · 1\u00a0point");
});

test("a voxel model is one unit high and centred on its base, wherever it was built", () => {
  const parts = [
    { min: at(10, 4, -3), max: at(13, 4, -2), color: 1 },
    { min: at(10, 5, -3), max: at(10, 7, -3), color: 2 },
  ];
  const drawn: unknown[] = [];
  const boxes = { box: (...box: unknown[]) => void drawn.push(box) } as unknown as Boxes;
  modelOfVoxels({ name: "boot", boxes: parts })(boxes, 0);
  assert.deepEqual(drawn, [
    [1, [0, 0.125, 0], [1, 0.25, 0.5]],
    [2, [-0.375, 0.625, -0.125], [0.25, 0.75, 0.25]],
  ]);
});

test("the camera stays level through a jump, and follows a landing and a fall", () => {
  const steady = new SteadyCamera();
  const aimFor = (y: number, onGround: boolean) => {
    const camera = { position: at(0, y + 9, 9), facing: at(0, y, 0) };
    const players = [{ seat: 0, position: at(0, y, 0), onGround, teleports: 0 }];
    const snapshot = { players, cameras: [camera], standings: standingsOf([0], []) };
    return steady.steadied(camera, snapshot as unknown as Snapshot, 0).facing.y;
  };
  const aims = [aimFor(0, true), aimFor(1.25, false), aimFor(1, true), aimFor(-2, false)];
  assert.deepEqual(aims, [0, 0, 1, -2]);
});

function slab(x: number, y: number, z: number, side: number): Placed[] {
  return Array.from({ length: side * side }, (_, step) => ({
    at: [x + (step % side), y, z + Math.floor(step / side)],
    block: "stone",
  }));
}

function cutawayOver(...floating: Placed[][]): Cutaway {
  const world = boxWorld(15, [slab(-15, 0, -15, 31), ...floating].flat());
  const script = { ranksByScore: false, models: [] };
  return new Cutaway(world, { player: walker, framing: "area", script });
}

test("floating platforms are never cut away", () => {
  const corners = [
    [-12, 3, -12],
    [-5, 5, -12],
    [2, 7, -12],
    [2, 9, -5],
    [2, 11, 2],
  ];
  const cutaway = cutawayOver(...corners.map(([x, y, z]) => slab(x, y, z, 5)));
  for (const feet of [at(4, 1, -3), at(-10, 4, -10)]) {
    cutaway.follow(feet);
    assert.ok(corners.every(([x, y, z]) => !cutaway.cutsBlock(x, y, z)));
  }
});

test("of stacked decks, those over the player are cut away, and never the one underfoot", () => {
  const heights = [4, 8, 12];
  const cutaway = cutawayOver(...heights.map((y) => slab(-6, y, -6, 12)));
  const shownFrom = (x: number, y: number, z: number) => {
    cutaway.follow(at(x, y, z));
    return heights.filter((height) => !cutaway.cutsBlock(0, height, 0));
  };
  assert.deepEqual(shownFrom(0, 13, 0), [4, 8, 12]);
  assert.deepEqual(shownFrom(0, 9, 0), [4, 8]);
  assert.deepEqual(shownFrom(0, 5, 0), [4]);
  assert.deepEqual(shownFrom(13, 1, 13), [4, 8, 12]);
});

test("a ledge at a lintel's height stays while a player stands on it", () => {
  const cutaway = cutawayOver(slab(-6, 10, -6, 12), slab(2, 3, 2, 1));
  cutaway.follow(at(2.5, 4, 2.5));
  assert.deepEqual([cutaway.cutsBlock(0, 10, 0), cutaway.cutsBlock(2, 3, 2)], [true, false]);
});
