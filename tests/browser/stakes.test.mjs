import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, gap, inPlay, movedFrom, ownPlayer, snapshot, spawn } from "./playing.mjs";
import { stage, ticksPass, untie, walk, yards } from "./playing.mjs";

const { "games/watched.json": watched, "games/nap.json": nap } = yards;
const round = { lives: 2, catch_price_seconds: 30, par_seconds: 600 };
const ropes = [
  [12.5, 0, -4.5],
  [0.5, 0, -13.5],
  [-12.5, 0, -4.5],
];
const world = stage({
  config: {
    "games/stakes.json": {
      ...watched,
      round,
      map: { ...watched.map, objectives: [ropes[1]] },
      guard: { ...watched.guard, wariness: 0.5 },
      meter: { fill_seconds: 0.2 },
      player: { cage_seconds: 60, shelter_seconds: 0 },
      objective: { hold_seconds: 0.5 },
    },
    "games/any_order.json": {
      ...nap,
      map: { ...nap.map, objectives: ropes },
      objective: { any_order: true, solo_count: 2, per_friend: 1, hold_seconds: 0.5 },
    },
    // The shipped countdown, which a restart must not wait for.
    "server.json": {},
  },
});

const see = (page, part, text) => page.locator(part).getByText(text).waitFor();
const badges = (page, name) => page.locator(`[data-badge=${name}]`).count();

/** Walks through the hedge, into the cat's view. */
async function getCaught(page) {
  const { catches } = await ownPlayer(page);
  await page.keyboard.down("KeyW");
  await until(async () => (await ownPlayer(page)).catches > catches, "a catch");
  await page.keyboard.up("KeyW");
}

async function join(t, code, options) {
  const page = await world.page(t, options);
  await page.goto(`${world.server.url}?room=${code}`);
  await inPlay(page);
  return page;
}

test("a catch costs a life and its price, and the results add it up and give the stars", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "stakes");
  await page.getByRole("img", { name: "2 lives of 2" }).waitFor();
  await Promise.all([see(page, "#title", "A catch: +30 s"), getCaught(page)]);
  await page.getByRole("img", { name: "1 life of 2" }).waitFor();
  await see(page, "#status", "+30 s");
  await see(page, "#status", "Wary ×1.5");

  const card = await untie(page);
  const secondsIn = async (id) => {
    const [, minutes, seconds] = /(\d+):([\d.]+)/.exec(await page.locator(id).textContent());
    return minutes * 60 + Number(seconds);
  };
  const seconds = (await snapshot(page)).tick / 20;
  await see(page, "#results-sum", "+ 1 catch at 30 s");
  assert.ok(Math.abs((await secondsIn("#results-sum")) - seconds) < 0.011);
  assert.ok(Math.abs((await secondsIn("#results-time")) - seconds - 30) < 0.011);
  assert.deepEqual(await card.locator(".earned").allTextContents(), ["Freed", "Par 10:00"]);

  const replay = await world.page(t, { framesPerSecond: 2 });
  await replay.goto(await page.locator("#results-replay").evaluate(({ href }) => href));
  await replay.locator("#marks .caught").dispatchEvent("click");
  await replay.getByRole("img", { name: "1 life of 2" }).waitFor();
  await see(replay, "#scene", "Catches +30 s");
  await replay.close();

  await button(page, "Start again").click();
  await inPlay(page);
  await page.getByRole("img", { name: "2 lives of 2" }).waitFor();
  assert.equal(await page.locator("#price").isVisible(), false);
  await getCaught(page);
  await getCaught(page);
  await page.getByRole("dialog", { name: "Out of lives" }).waitFor();
  assert.equal(await card.locator(".earned").count(), 0);
});

test("a caged player stays put and sees the wait, and a friend is led to let them out", async (t) => {
  const ada = await world.page(t, { framesPerSecond: 3 });
  const code = await world.enter(ada, "stakes");
  const ben = await join(t, code, { framesPerSecond: 2 });
  await walk(ben, "KeyS", 2.5);
  await getCaught(ada);
  await see(ada, "#prompt", /Caged: free in 5\d s/);

  await ada.keyboard.down("KeyD");
  const drawn = () => ada.evaluate(() => window.tiptoe.frame().players[0]);
  await until(async () => (await drawn()).caged, "the cage to be drawn");
  for (let look = 0; look < 4; ++look) {
    await ticksPass(ada, 5);
    const { position, moving } = await drawn();
    assert.deepEqual([gap(position, spawn), moving], [0, false]);
  }
  await ada.keyboard.up("KeyD");
  assert.equal(await badges(ada, "padlock"), 0);

  await until(() => badges(ben, "padlock"), "the way to the cage");
  await ben.keyboard.down("KeyC");
  await ben.keyboard.down("KeyW");
  await see(ben, "#prompt", "Press E to unlock");
  await ben.keyboard.up("KeyW");
  await ben.keyboard.press("KeyE");
  await see(ada, "#captions", "The cage swings open");
  await ada.keyboard.down("KeyS");
  await movedFrom(ada, spawn, 1);
  await until(async () => (await badges(ben, "padlock")) === 0, "the padlock to go");

  await ben.keyboard.press("KeyR");
  await see(ben, "#announcement", "Only a lone player");
  assert.equal(await ben.locator("#restart").evaluate(({ hidden }) => hidden), true);
});

test("ropes in any order are all marked, but for a closed one, and the nearest is offered", async (t) => {
  const page = await world.page(t, { framesPerSecond: 2 });
  await world.enter(page, "any_order");
  const marked = (count) =>
    until(
      async () =>
        (await badges(page, "objective")) + (await badges(page, "pointer-star")) === count,
      `${count} marked ropes`,
    );
  await see(page, "#status", "Rope 1 of 2");
  await marked(2);
  await see(page, "#prompt", "Hold E to untie");
  await page.keyboard.down("KeyE");
  await see(page, "#status", "Rope 2 of 2");
  const states = (await snapshot(page)).objectives.map(({ state }) => state);
  assert.deepEqual(states, ["open", "done", "closed"]);
  await marked(1);
  assert.equal(await page.locator("#prompt").isVisible(), false);
});

function plugInPad() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pad = { mapping: "standard", axes: [0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
  dispatchEvent(new Event("gamepadconnected"));
}

/** Runs in the page. It notes the last press, and each tick of the server's since. */
function keepTime() {
  window.ticks = [];
  window.notePress = () => (window.pressedMs = performance.now());
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, window.notePress, true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      const note = () =>
        window.ticks.push({ ...window.tiptoe.snapshot(), atMs: performance.now() });
      // After the page's own listener.
      setTimeout(() => this.addEventListener("message", note));
    }
  };
}

/** The clock is only reported. What is held to a second is the server's count of ticks. */
async function restartBy(t, page, how, press) {
  const { round } = await snapshot(page);
  await press();
  const measure = (round) => {
    const since = window.ticks.filter((one) => one.round > round);
    const waited = since.findIndex(({ tick }) => tick > 0);
    return waited >= 0 && { waited, ms: since[waited].atMs - window.pressedMs };
  };
  const { waited, ms } = await until(() => page.evaluate(measure, round), "the next round");
  t.diagnostic(`${how}: ${Math.round(ms)} ms from the press to play, ${waited} ticks of countdown`);
  assert.ok(waited > 0 && waited < 15, `${how} waited for ${waited} ticks`);
}

test("one press of a key, a gamepad or a finger starts again, in play and on the results", async (t) => {
  const page = await world.page(t, { hasTouch: true });
  await page.addInitScript(keepTime);
  await world.enter(page, "stakes");
  await page.evaluate(plugInPad);
  const pressBack = () => {
    return () => page.evaluate(() => (window.pad.buttons[8].pressed = Boolean(window.notePress())));
  };
  const tap = async (id) => {
    await page.touchscreen.tap(240, 120);
    const { x, y } = await page.locator(id).boundingBox();
    return () => page.touchscreen.tap(x + 20, y + 20);
  };
  const key = () => () => page.keyboard.press("KeyR");
  for (const [how, ready, onResults] of [
    ["R in play", key],
    ["Back in play", pressBack],
    ["a tap in play", () => tap("#touch-restart")],
    ["R on the results", key, true],
    ["Back on the results", pressBack, true],
  ]) {
    await (onResults ? untie(page) : ticksPass(page, 10));
    await restartBy(t, page, how, await ready());
    assert.equal(await page.locator("#results").isVisible(), false);
    await page.evaluate(() => (window.pad.buttons[8].pressed = false));
  }
});
