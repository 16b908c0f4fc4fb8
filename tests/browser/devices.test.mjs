import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { atRest, inPlay, ownPlayer, stage } from "./playing.mjs";

/** Up the screen from the spawn is a wall with a timed door. The lever is in reach of the spawn. */
const gatehouse = {
  extends: "heist",
  title: "Gatehouse",
  map: {
    bounds: { min: [-12, -1, -12], max: [11, 6, 11] },
    fills: [
      { from: [-12, -1, -12], to: [11, -1, 11], block: "tiles" },
      { from: [-12, 0, 2], to: [11, 2, 2], block: "bricks" },
      { from: [-12, 0, -2], to: [11, 2, -2], block: "bricks" },
    ],
    doors: [{ name: "gate", from: [-1, 0, 2], to: [1, 2, 2], block: "planks", seconds: 600 }],
    levers: [{ position: [1.5, 0, 3.5], opens: "gate" }],
    spawn: [0.5, 0, 3.5],
    objectives: [[9.5, 0, 9.5]],
    guards: [{ position: [0.5, 0, -8.5], yaw_deg: 180 }],
  },
};

const world = stage({
  config: {
    "games/gatehouse.json": gatehouse,
    "server.json": { rooms: { countdown_seconds: 0.2 } },
  },
});

/** Holds a key until the server has the player past a line. */
async function walkUntil(page, key, isPast) {
  await page.keyboard.down(key);
  await until(async () => isPast((await ownPlayer(page)).position), "the way through");
  await page.keyboard.up(key);
  await atRest(page);
}

test("a lever opens a door to walk through, which is still open after a reload", async (t) => {
  const page = await world.page(t, { framesPerSecond: 2 });
  const isBlocked = () => page.evaluate(() => window.tiptoe.world().solidHeight(0, 1, 2) > 0);
  const timer = page.getByRole("img", { name: "gate shuts in" });
  await world.enter(page, "gatehouse");
  await page.getByText("Press E to pull the lever").waitFor();
  assert.equal(await isBlocked(), true);

  await page.keyboard.down("KeyE");
  await until(async () => !(await isBlocked()), "the door to open");
  await page.keyboard.up("KeyE");
  await timer.waitFor();
  await walkUntil(page, "KeyW", ({ z }) => z < 1);

  await page.reload();
  await inPlay(page);
  await timer.waitFor();
  assert.equal(await isBlocked(), false);
  await page.locator("[data-badge=emblem]").first().waitFor();
  await walkUntil(page, "KeyS", ({ z }) => z > 3);
});
