import assert from "node:assert/strict";
import { test } from "node:test";
import { atRest, inPlay, movedFrom, spawn, stage, yards } from "./playing.mjs";

const world = stage({ config: yards });

async function enterWith(t, device) {
  const page = await world.page(t, { viewport: { width: 700, height: 600 } });
  await page.addInitScript((device) => {
    window.pad = device;
    navigator.getGamepads = () => [window.pad];
    addEventListener("load", () => dispatchEvent(new Event("gamepadconnected")));
  }, device);
  await world.enter(page, "nap");
  return page;
}

async function choose(page, label, option) {
  await page.keyboard.press("Escape");
  await page.getByLabel(label).selectOption({ label: option });
  await page.keyboard.press("Escape");
}

test("a device that is no standard gamepad moves nobody until it is chosen", async (t) => {
  const page = await enterWith(t, { id: "Pedals", mapping: "", axes: [-1, -1], buttons: [] });
  assert.deepEqual(await atRest(page), spawn);
  await choose(page, "Other device", "Pedals");
  await movedFrom(page, spawn, 1);
});

test("a wider dead zone stills a badly worn stick, and is remembered", async (t) => {
  const page = await enterWith(t, {
    id: "Worn",
    mapping: "standard",
    axes: [0.35, 0],
    buttons: [],
  });
  await movedFrom(page, spawn, 0.2);
  await choose(page, "Stick dead zone", "40%");
  const place = await atRest(page);
  await page.reload();
  await inPlay(page);
  assert.deepEqual(await atRest(page), place);
  await page.evaluate(() => (window.pad.axes = [-1, 0]));
  await movedFrom(page, place, 1);
});
