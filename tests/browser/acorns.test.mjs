import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { gap, ownPlayer, snapshot, spawn, stage, ticksPass, yards } from "./playing.mjs";

const range = 12;
const nap = yards["games/nap.json"];
const platform = { from: [4, 0, -9], to: [8, 0, -5], block: "stone" };
// One acorn lies at the player's feet, and one is out of reach.
const markers = { acorn_1: Object.values(spawn), acorn_2: [-6.5, 0, -4.5] };
const map = { ...nap.map, fills: [...nap.map.fills, platform], objectives: [[9, 0, 9]], markers };
const world = stage({
  config: { ...yards, "games/acorns.json": { ...nap, map, acorn: { range } } },
});

const viewport = { width: 640, height: 360 };
const aim = (page) => page.evaluate(() => window.tiptoe.frame()?.aim?.landing);
const acorn = async (page) => (await snapshot(page)).things[0];

async function enterArmed(t, prompt, options, prepare) {
  const page = await world.page(t, { viewport, framesPerSecond: 4, ...options });
  if (prepare) await page.addInitScript(prepare);
  await world.enter(page, "acorns");
  await page.locator("#prompt").getByText(prompt).waitFor();
  await until(() => page.locator("[data-badge=acorn]").count(), "the other acorn to be drawn");
  return page;
}

const pixelOf = (page, place) => page.evaluate((at) => window.tiptoe.shot().project(at), place);

/** The picture eases for a while after a round begins, and the aim moves with it. */
function steadyAim(page) {
  return until(async () => {
    const before = await aim(page);
    await ticksPass(page, 12);
    const now = await aim(page);
    return before && now && gap(before, now) < 0.01 && now;
  }, "the landing place to be shown");
}

async function assertLandsAt(page, shown) {
  await page.locator("#captions").getByText("An acorn clatters down").waitFor();
  const { state, position } = await acorn(page);
  assert.equal(state, "gone");
  assert.ok(gap(shown, position) < 0.05, JSON.stringify({ shown, position }));
  assert.equal(position.y, shown.y);
  await until(async () => !(await aim(page)), "the aim to go");
  assert.equal(await page.locator("#prompt").isVisible(), false);
}

test("a mouse shows where an acorn will land, and a click throws it there", async (t) => {
  const page = await enterArmed(t, "Click a spot to throw");
  const spot = { x: 6.5, y: 1, z: -6.5 };
  const { x, y } = await pixelOf(page, spot);
  await page.mouse.move(x, y);
  const shown = await steadyAim(page);
  assert.ok(gap(shown, spot) < 1.5 && shown.y === 1, "it is on the platform");
  assert.equal((await acorn(page)).state, "carried");
  await page.mouse.click(x, y);
  await assertLandsAt(page, shown);
  assert.equal(await page.locator("[data-badge=ping]").count(), 0);

  await page.keyboard.press("Escape");
  assert.match(await page.locator("#menu-controls").textContent(), /Click a spotThrow an acorn/);
});

test("a finger aims until it is lifted, and a spot too far away is pulled in", async (t) => {
  const page = await enterArmed(t, "Touch a spot", { hasTouch: true, isMobile: true });
  const browser = await page.context().newCDPSession(page);
  const touch = async (type, place) => {
    const { x, y } = place ? await pixelOf(page, place) : {};
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: place ? [{ x, y }] : [] });
  };
  const far = { x: -3.5, y: 0, z: 6.5 };
  await touch("touchStart", far);
  await steadyAim(page);
  await touch("touchMove", spawn);
  await until(async () => !(await aim(page)), "the throw to be called off");
  await touch("touchEnd");
  await ticksPass(page, 5);
  assert.equal((await acorn(page)).state, "carried");

  await touch("touchStart", far);
  const shown = await steadyAim(page);
  assert.ok(Math.abs(gap(spawn, shown) - range) < 0.02);
  await touch("touchEnd");
  await assertLandsAt(page, shown);
});

test("the right stick aims, inside the map, and its trigger throws and does not sprint", async (t) => {
  const page = await enterArmed(t, "to throw", {}, () => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const trigger = (down) => page.evaluate((down) => (window.pad.buttons[7].pressed = down), down);
  await trigger(true);
  await until(async () => (await ownPlayer(page)).gait === "sprint", "a sprint");
  await page.evaluate(() => (window.pad.axes = [0, 0, 0, 1]));
  await page.getByText("Right stick and RT to throw").waitFor();
  const shown = await steadyAim(page);
  assert.equal(shown.z, -15.5);
  assert.equal((await acorn(page)).state, "carried", "the sprint's press throws nothing");
  await trigger(false);
  await ticksPass(page, 3);
  await trigger(true);
  await assertLandsAt(page, shown);
  await page.evaluate(() => (window.pad.axes = [1, 0, 0, 1]));
  await until(async () => (await ownPlayer(page)).moving, "a move");
  assert.equal((await ownPlayer(page)).gait, "walk");
});
