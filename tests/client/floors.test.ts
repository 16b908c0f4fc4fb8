import assert from "node:assert/strict";
import { test } from "node:test";
import { floorsOf } from "../../client/src/admin/floor_plan";
import { Cutaway } from "../../client/src/render/cutaway";
import { house, inHouse } from "./house";
import { recordingOf } from "./simulate";

const at = (x: number, y: number, z: number) => ({ x, y, z });

async function cutawayOf(scenario: object) {
  const { world, game } = await recordingOf({ ...scenario, ticks: 1 });
  return { world, cutaway: new Cutaway(world, game.stage) };
}

test("a house is cut over the player's storey, and who is on another is left out", async () => {
  const { cutaway } = await cutawayOf(inHouse);
  const wallTop = () => [0, 1, 2, 3, 4, 5, 6, 7].find((y) => cutaway.cutsBlock(-12, y, 0));
  const [below, underGallery, above] = [at(-2.5, 0, 0.5), at(5.5, 0, 2.5), at(2.5, 4, 2.5)];
  const shown = () => [below, underGallery, above].map((feet) => cutaway.shows(feet));

  cutaway.follow(at(-6.5, 0, 10.5));
  assert.deepEqual([wallTop(), shown()], [3, [true, true, false]]);
  assert.ok(cutaway.cutsBlock(-6, 2, 7), "the lintel over the front door");

  cutaway.follow(at(-2.5, 4, -6.5));
  assert.deepEqual([wallTop(), shown()], [7, [false, true, true]]);
});

test("the storey changes high on the stairs, and not in a jump or over a stairwell", async () => {
  const { cutaway } = await cutawayOf(inHouse);
  const isUpstairsAt = (x: number, y: number, z: number) => {
    cutaway.follow(at(x, y, z));
    return !cutaway.cutsBlock(-12, 4, 0);
  };
  assert.equal(isUpstairsAt(-5.2, 2, -6.5), false);
  assert.equal(isUpstairsAt(-5.2, 3.2, -6.5), false, "a jump");
  assert.equal(isUpstairsAt(-4.2, 3, -6.5), true);
  assert.equal(isUpstairsAt(3.1, 4, 2.5), true, "the gallery's edge");
  assert.equal(isUpstairsAt(4.5, 1, 2.5), false, "a fall");
});

test("the admin's view offers each storey and the roof", async () => {
  const { world } = await cutawayOf(inHouse);
  assert.deepEqual(floorsOf(world, 1.8, house.spawn[1]), [0, 4, 8]);
});

test("trees, mushrooms, eaves and an igloo are not cut", async () => {
  const chapters = [1, 2, 3, 4].map((number) => `story_${number}`);
  for (const game of [
    "azrael_sneak",
    "azrael_sneak_easy",
    "statues",
    "vault",
    "heist",
    ...chapters,
  ]) {
    assert.equal((await cutawayOf({ game })).cutaway.topStoreyY, -Infinity, game);
  }
});
