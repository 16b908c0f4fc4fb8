// Ways of going away from a round and coming back to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { joinBySocket } from "./crowd.mjs";
import { until } from "./harness.mjs";
import { button, inPlay, ownPlayer, stage, ticksPass, walk, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

const world = stage({ config: yards });

test("Back after Leave leads into the live room, and not to a frozen picture of it", async (t) => {
  const page = await world.page(t);
  await page.addInitScript(() => {
    addEventListener("pageshow", ({ persisted }) => persisted && (sessionStorage.cached = "yes"));
  });
  const room = await world.enter(page, "nap");
  await joinBySocket(t, world.server, { room });
  await button(page, "Menu").click();
  await button(page, "Leave the room").click();
  await button(page, "Play").waitFor();

  const rejoined = page.waitForEvent("websocket");
  await page.evaluate(() => history.back());
  await rejoined;
  await inPlay(page);
  await ticksPass(page, 5);
  assert.equal(await page.evaluate(() => sessionStorage.cached), "yes", "the cache was used");
});

for (const [what, event] of [
  ["the network", () => dispatchEvent(new Event("online"))],
  ["the page", () => document.dispatchEvent(new Event("visibilitychange"))],
]) {
  test(`a dropped connection is tried at once when ${what} comes back`, async (t) => {
    const proxy = await startProxy(t, world.server);
    const page = await world.page(t);
    await world.enter(page, "nap", proxy.url);
    // With no timers, only the event can bring a new socket.
    await page.evaluate(() => void (window.setTimeout = () => 0));
    proxy.cut();
    const notice = () => page.evaluate(() => document.getElementById("link-notice").textContent);
    await until(async () => (await notice()).includes("Your seat is held"));
    await page.evaluate(event);
    await until(async () => (await notice()) === "", "the link to mend");
  });
}

test("a closed tab's link gives the same browser its seat back, and a second open tab is a second player", async (t) => {
  const page = await world.page(t);
  const room = await world.enter(page, "nap");
  const place = await walk(page, "KeyA", 1);
  const link = page.url();
  const watcher = await joinBySocket(t, world.server, { room, spectate: true });
  const seated = () => watcher.mirror.room.members.filter(({ seat }) => seat !== null);
  await page.close();
  await until(() => !seated()[0].connected, "the seat to be held");

  const openTab = async () => {
    const tab = await page.context().newPage();
    await tab.addInitScript(() => (window.requestAnimationFrame = () => 0));
    await tab.goto(link);
    await inPlay(tab);
    return tab;
  };
  assert.deepEqual((await ownPlayer(await openTab())).position, place);
  assert.equal(seated().length, 1);

  const second = await openTab();
  await until(() => seated().length === 2, "a second player");
  await second.locator("#roster").getByText(`${seated()[0].name} 2`).waitFor();
});
