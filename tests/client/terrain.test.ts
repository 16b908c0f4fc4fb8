import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Vector3 } from "three";
import { floatsPerVertex } from "../../client/src/render/quad_geometry";
import { terrainLayout } from "../../client/src/render/terrain/faces";
import { Mesher } from "../../client/src/render/terrain/mesher";
import { patterns } from "../../client/src/render/terrain/patterns";
import { blockShapes, halfs } from "../../client/src/protocol/generated";
import type { BlockType } from "../../client/src/world/block";
import { floorAlong, floorUnder } from "../../client/src/world/floor";
import { firstBlockAlong } from "../../client/src/world/ray";
import { sectionIndexOf, sectionVolume, VoxelWorld } from "../../client/src/world/voxel_world";

const stone: BlockType = {
  name: "stone",
  stopsMovement: true,
  stopsSight: true,
  creaks: false,
  shape: "cube",
  texture: "stone",
  color: 0x999999,
  topColor: 0x999999,
};
const air = { ...stone, name: "air", stopsMovement: false, stopsSight: false };

/** Two chunks side by side, of which only the first is loaded: a floor with `extra` on it. */
function floorWith(extra?: Partial<BlockType>): VoxelWorld {
  const bounds = { min: { x: -16, y: 0, z: 0 }, max: { x: 15, y: 15, z: 15 } };
  const world = new VoxelWorld([air, stone, { ...stone, ...extra }], bounds);
  const blocks = new Uint16Array(sectionVolume).fill(1, 0, 256);
  if (extra) blocks[sectionIndexOf(-8, 1, 8)] = 2;
  world.loadChunk(-1, 0, [{ y: 0, blocks }]);
  return world;
}

function quadsOf(values: Float32Array) {
  const stride = floatsPerVertex(terrainLayout);
  return Array.from({ length: values.length / stride / 4 }, (_, quad) => {
    const start = (corner: number) => (quad * 4 + corner) * stride;
    const [a, b, , d] = [0, 1, 2, 3].map((corner) =>
      new Vector3().fromArray(values, start(corner)),
    );
    const normal = new Vector3().fromArray(values, start(0) + 3);
    // Negative for a quad that is wound to face inward.
    const area = b.sub(a).cross(d.sub(a)).dot(normal);
    return { area, normal, light: [0, 1, 2, 3].map((corner) => values[start(corner) + 12]) };
  });
}

test("every texture that a map can name has a pattern of its own", () => {
  const list = /block_texture_names[^{]*\{([^}]*)\}/.exec(readFileSync("world/block.hpp", "utf8"));
  const names = list?.[1].match(/\w+/g) ?? [];
  assert.ok(names.length >= 20);
  for (const name of names) assert.ok(name in patterns, name);
});

test("a level floor merges into one quad for each side that can be seen", () => {
  const quads = quadsOf(new Mesher(floorWith(), 1).mesh(-1, 0).solid);
  assert.deepEqual(quads.map(({ area }) => area).sort(), [16, 16, 16, 16, 256]);
});

test("a block hides the floor under it and darkens only the floor next to it", () => {
  const quads = quadsOf(new Mesher(floorWith({}), 1).mesh(-1, 0).solid);
  const areaOf = (some: typeof quads) => some.reduce((sum, { area }) => sum + area, 0);
  assert.equal(areaOf(quads), 256 + 4 * 16 + 4);
  const shaded = quads.filter(({ normal, light }) => normal.y === 1 && Math.min(...light) < 1);
  assert.equal(areaOf(shaded), 8);
});

test("glass leaves the floor under it whole, and is drawn apart", () => {
  const mesh = new Mesher(floorWith({ texture: "glass" }), 1).mesh(-1, 0);
  assert.equal(quadsOf(mesh.solid).length, 5);
  assert.equal(quadsOf(mesh.clear).length, 5);
});

test("every shape is drawn", () => {
  for (const shape of blockShapes) {
    const mesh = new Mesher(floorWith({ shape }), 1).mesh(-1, 0);
    assert.ok(Object.values(mesh).flatMap(quadsOf).length > 5, shape);
  }
});

test("stairs and half blocks are drawn as what they fill, with no face inside or on the floor", () => {
  const { down, up, east, north } = halfs;
  const areaWith = (halves: number) => {
    const world = floorWith({});
    world.setHalves([0, 0, halves]);
    const quads = quadsOf(new Mesher(world, 1).mesh(-1, 0).solid);
    return quads.reduce((sum, { area }) => sum + area, 0) - (256 + 4 * 16);
  };
  assert.deepEqual(
    [down, up, east, down | east, down | east | north].map(areaWith),
    [3, 4, 3.5, 4.5, 5],
  );
});

test("what is cut away is meshed as air, so that what it stood on gets a top", () => {
  const whole = new Mesher(floorWith(), 1).mesh(-1, 0);
  assert.deepEqual(
    new Mesher(floorWith({}), 1).mesh(-1, 0, (_x, y) => y >= 1),
    whole,
  );
});

test("a chunk that has not arrived stops sight and movement, and the sky does not", () => {
  const world = floorWith({ shape: "slab", stopsSight: false });
  assert.deepEqual([world.stopsSight(0, 5, 0), world.solidHeight(0, 5, 0)], [true, 1]);
  assert.deepEqual([world.stopsSight(-1, 99, 0), world.solidHeight(-1, 99, 0)], [false, 0]);
  assert.deepEqual([world.stopsSight(-8, 1, 8), world.solidHeight(-8, 1, 8)], [false, 0.5]);
  world.unloadChunk(-1, 0);
  assert.equal(world.stopsSight(-1, 99, 0), true);
});

test("the floor is found under a point, and along a ray that passes what is cut away", () => {
  const world = floorWith({ shape: "slab" });
  const above = { x: -7.5, y: 9, z: 8.5 };
  assert.equal(floorUnder(world, above), 1.5);
  const floorToward = (y: number, cutY: number) =>
    floorAlong(world, above, { ...above, y }, (_x, blockY) => blockY >= cutY);
  assert.equal(floorToward(-9, 9)?.y, 1.5);
  assert.equal(floorToward(-9, 1)?.y, 1);
  assert.equal(floorToward(99, 9), null);
});

test("a ray breaks ties by x then z, and leaves out blocks that only touch its ends", () => {
  const visited = (from: number[], to: number[]) => {
    const blocks: string[] = [];
    const [start, end] = [from, to].map(([x, z]) => ({ x, y: 0.5, z }));
    firstBlockAlong(start, end, (x, _y, z) => blocks.push(`${x},${z}`) < 0);
    return blocks.join(" ");
  };
  assert.equal(visited([0.5, 0.5], [1.5, 1.5]), "0,0 1,0 1,1");
  assert.equal(visited([0, 0.5], [-2, 0.5]), "-1,0 -2,0");
  assert.equal(visited([0.5, 0.5], [0.5, 0.5]), "0,0");
});
