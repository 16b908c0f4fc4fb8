import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { atRest, button, inPlay, movedFrom, ownPlayer, spawn } from "./playing.mjs";
import { stage, ticksPass, walk, yards } from "./playing.mjs";

const world = stage({ config: yards });
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function middleOf(locator, id) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}

test("on a 360 by 640 phone, thumbs walk, crouch and untie, and a double tap does not zoom", async (t) => {
  const page = await world.page(t, phone);
  await page.goto(world.server.url);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByRole("radio", { name: "Nap" }).tap();
  await button(page, "Play").tap();
  await inPlay(page);
  await page.getByText("Move with the stick").waitFor();

  for (const control of await page.locator("#game button:visible, #stick, #meter").all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640);
  }

  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const place of [{ x: 180, y: 200 }, await middleOf(page.locator("#touch-jump"))]) {
    await browser.send("Input.synthesizeTapGesture", {
      x: place.x,
      y: place.y,
      tapCount: 2,
      gestureSourceType: "touch",
    });
  }
  await ticksPass(page, 10);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await page.locator("#touch-crouch").tap();
  await until(async () => (await ownPlayer(page)).gait === "crouch", "a crouch");
  const thumb = await middleOf(page.locator("#stick"), 0);
  await touch("touchStart", thumb);
  await touch("touchMove", { ...thumb, y: thumb.y - 20 });
  await movedFrom(page, spawn, 0.2);
  await touch("touchEnd");
  assert.ok((await atRest(page)).z > spawn.z);

  await page.getByText("Hold Use to untie").waitFor();
  await touch("touchStart", await middleOf(page.locator("#touch-interact"), 1));
  await page.getByRole("dialog", { name: "You made it!" }).waitFor();
  await touch("touchEnd");

  await button(page, "Rematch").tap();
  await inPlay(page);
  await ticksPass(page, 10);
  assert.equal((await ownPlayer(page)).gait, "walk", "a crouch ends with its round");
});

test("keys go by their place, so AZERTY works, and losing focus releases them", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await movedFrom(page, spawn, 1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const place = await atRest(page);
  // The far end of the yard would stop the player too.
  assert.ok(place.z > spawn.z && place.z < 10 && Math.abs(place.x - spawn.x) < 0.1);
});

test("a gamepad starts a round and moves the player, but a worn stick does not", async (t) => {
  const page = await world.page(t);
  await page.addInitScript(() => {
    window.pad = { mapping: "standard", axes: [0.12, -0.08], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await page.goto(world.server.url);
  await page.getByRole("radio", { name: "Nap" }).check();
  await page.evaluate(() => {
    document.activeElement.blur();
    dispatchEvent(new Event("gamepadconnected"));
    window.pad.buttons[0].pressed = true;
  });
  await inPlay(page);
  await page.evaluate(() => (window.pad.buttons[0].pressed = false));
  const { x, z } = await atRest(page);
  assert.deepEqual([x, z], [spawn.x, spawn.z]);
  await page.getByText("Hold X to untie").waitFor();
  await page.evaluate(() => (window.pad.axes = [1, 0]));
  await movedFrom(page, spawn, 1);
});

test("the menus work by keyboard alone, typing in them moves nobody, and the mute is remembered", async (t) => {
  const page = await world.page(t, { reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  const audioIs = (state) =>
    until(() => page.evaluate((state) => window.audio?.state === state, state));
  await page.goto(world.server.url);
  await page.getByRole("radio", { name: "Nap" }).check();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("Ada\n");
  await inPlay(page);
  assert.equal(await page.evaluate(() => window.tiptoe.options().reducedMotion), true);

  await page.keyboard.press("Escape");
  await page.getByRole("dialog", { name: "Nap" }).waitFor();
  const isInField = () => document.activeElement.id === "rename";
  await until(() => page.keyboard.press("Shift+Tab").then(() => page.evaluate(isInField)));
  await page.keyboard.type("Wasd mime\n", { delay: 30 });
  await page.keyboard.press("Escape");
  await page.locator("#roster").getByText("Wasd mime").waitFor();
  assert.deepEqual(await atRest(page), spawn);

  await audioIs("running");
  await page.keyboard.press("m");
  await audioIs("suspended");
  await page.reload();
  await inPlay(page);
  assert.equal(await button(page, "Mute").getAttribute("aria-pressed"), "true");
  await walk(page, "ArrowLeft", 1);
});

test("the menu names its keys and has a mute, and Space presses a button that has the focus", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  const muted = () => page.locator("#mute").getAttribute("aria-pressed");
  await page.locator("#mute").focus();
  await page.keyboard.press("Space");
  assert.equal(await muted(), "true");

  await page.keyboard.press("Escape");
  const menu = page.getByRole("dialog", { name: "Nap" });
  assert.match(await menu.locator("dl").textContent(), /WASDMove.*EscMenu1–6Call outIInviteMMute/);
  await button(menu, "Mute").press("Space");
  assert.equal(await muted(), "false");
  await page.keyboard.press("Escape");

  // A click leaves Space to the jump.
  await walk(page, "KeyA", 0.5);
  await page.locator("#mute").click();
  await page.keyboard.down("Space");
  await until(async () => (await ownPlayer(page)).position.y > 0, "a jump");
  await page.keyboard.up("Space");
  assert.equal(await muted(), "true");
});
