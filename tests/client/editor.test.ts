// The editor's arithmetic: cells into boxes, copies turned and mirrored, and rewired switches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsIn, mergedCells, repainting, tripleOf } from "../../client/src/editor/cells";
import { placesIn, removing } from "../../client/src/editor/places";
import type { MapFile } from "../../client/src/editor/replies";
import { copyOf, settingDown } from "../../client/src/editor/stamp";
import { halfs } from "../../client/src/protocol/generated";
import type { BlockType } from "../../client/src/world/block";
import { sectionIndexOf, sectionVolume, VoxelWorld } from "../../client/src/world/voxel_world";
import { seededRandom } from "./walking";

const origin = { x: 0, y: 0, z: 0 };

/** Stone at [0, 0, 0] and [1, 0, 0], and a stair that rises to the east at [2, 0, 1]. */
function corner(): VoxelWorld {
  const types = ["air", "stone", "stair"].map((name) => ({ name }) as BlockType);
  const world = new VoxelWorld(types, { min: origin, max: { x: 15, y: 15, z: 15 } });
  world.setHalves([0, 0, halfs.down | halfs.east]);
  const blocks = new Uint16Array(sectionVolume).fill(1, 0, 2);
  blocks[sectionIndexOf(2, 0, 1)] = 2;
  world.loadChunk(0, 0, [{ y: 0, blocks }]);
  return world;
}

test("merged boxes hold exactly their cells, and a solid is one box", () => {
  const whole = { min: { x: -3, y: -1, z: -2 }, max: { x: 3, y: 2, z: 2 } };
  assert.deepEqual(
    mergedCells(cellsIn(whole), () => "stone"),
    [{ ...whole, block: "stone" }],
  );

  const random = seededRandom(1);
  const wanted = new Map<string, string>();
  const boxes = mergedCells(cellsIn(whole), (cell) => {
    const block = [null, "stone", "stone", "gold"][Math.floor(random() * 4)];
    if (block) wanted.set(`${tripleOf(cell)}`, block);
    return block;
  });
  const cells = boxes.flatMap((box) =>
    [...cellsIn(box)].map((cell) => [`${tripleOf(cell)}`, box.block]),
  );
  assert.deepEqual(cells.sort(), [...wanted].sort());
});

test("a copy turns as rotation_deg does, and mirrors, stairs and all", () => {
  const world = corner();
  const stamp = copyOf(world, { min: origin, max: { x: 2, y: 3, z: 1 } });
  const at = { x: 10, y: 5, z: 10 };
  assert.deepEqual(settingDown(world, stamp, { quarterTurns: 1, mirrored: false }, at), {
    fills: [
      { from: [10, 5, 9], to: [10, 5, 10], block: "stone" },
      { from: [9, 5, 11], to: [9, 5, 11], block: "stair/down_south" },
    ],
    changes: [
      { path: ["palette", "stair/down_south"], set: { like: "stair", halves: ["down", "south"] } },
    ],
  });
  assert.deepEqual(settingDown(world, stamp, { quarterTurns: 0, mirrored: true }, at).fills, [
    { from: [10, 5, 10], to: [11, 5, 10], block: "stone" },
    { from: [9, 5, 11], to: [9, 5, 11], block: "stair/down_west" },
  ]);
  const prefab = { ...stamp, prefab: "step" };
  assert.deepEqual(settingDown(world, prefab, { quarterTurns: 3, mirrored: false }, at).fills, [
    { prefab: "step", at: [10, 5, 10], rotation_deg: 270 },
  ]);
});

test("repainting a box leaves its air", () => {
  const fills = repainting(corner(), { min: origin, max: { x: 3, y: 0, z: 0 } }, "gold");
  assert.deepEqual(fills, [{ from: [0, 0, 0], to: [3, 0, 0], block: "gold", replace: "stone" }]);
});

test("a door that is removed leaves no switch that names it", () => {
  const position: [number, number, number] = [0, 0, 0];
  const map: MapFile = {
    bounds: { min: position, max: position },
    doors: ["a", "b"].map((name) => ({ name, from: position, to: position })),
    levers: [
      { position, opens: "a" },
      { position, opens: ["a", "b"] },
      { position, opens: "a", puts_out: "lamp" },
    ],
  };
  assert.deepEqual(removing(map, placesIn(map)[0]), [
    { path: ["levers", 2, "opens"], remove: true },
    { path: ["levers", 1, "opens"], set: "b" },
    { path: ["levers", 0], remove: true },
    { path: ["doors", 0], remove: true },
  ]);
});
