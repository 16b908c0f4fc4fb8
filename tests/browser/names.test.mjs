import assert from "node:assert/strict";
import { test } from "node:test";
import { joinBySocket } from "./crowd.mjs";
import { until } from "./harness.mjs";
import { button, inPlay, stage, ticksPass, untie, yards } from "./playing.mjs";

const world = stage({ config: yards });

const ownLine = (page) => page.locator("#roster li", { hasText: /^you/ });

test("a newcomer by link plays at once under a made-up name, which is kept until they change it", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  const name = await ownLine(page).locator("bdi").textContent();
  assert.match(name, /^[A-Z][a-z]+ [A-Z][a-z]+$/);

  const room = await world.enter(page, "nap");
  await page.getByText(`You are ${name}`).waitFor();
  const friend = await joinBySocket(t, world.server, { room, name: "Bo" });
  await button(page, "Rename").click();
  await page.keyboard.type("Ada\n");
  await until(() => friend.mirror.room.members.some(({ name }) => name === "Ada"));
  await page.goto(world.server.url);
  assert.equal(await page.locator("#name").inputValue(), "Ada");
});

test("the host is marked, in the HUD and in the menu", async (t) => {
  const page = await world.page(t, { name: "Ada", viewport: { width: 800, height: 450 } });
  const room = await world.enter(page, "nap");
  await joinBySocket(t, world.server, { room, name: "Bo" });
  await page.locator("#roster").getByText("Bo").waitFor();
  const crowned = page.locator("#roster li", { has: page.getByRole("img", { name: "Host" }) });
  assert.deepEqual(await crowned.locator("bdi").allTextContents(), ["Ada"]);
  await button(page, "Menu").click();
  assert.deepEqual(await page.locator("#menu-members li").allTextContents(), [
    "Adayou, host",
    "Bo",
  ]);
});

test("a name given on the results reaches the board, where its one row is marked", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  const results = await untie(page);
  const best = await page.locator("#results-time").textContent();
  await results.getByLabel("Your name").fill("Cleo");
  await button(page, "Best times").click();
  const own = page.locator("#times-list [aria-current]");
  await own.getByText("Cleo").waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Rematch").click();
  await inPlay(page);
  await ticksPass(page, Math.ceil(20 * Number(best.split(":")[1])));
  await untie(page);
  await results.getByText(`Your best is ${best}, number 1`).waitFor();
  assert.notEqual(await page.locator("#results-time").textContent(), best);
  await button(page, "Best times").click();
  assert.equal(await own.locator("strong").textContent(), best);
});
