// Coming back: the story's order, stars, the day's line and ghosts.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, gap, inPlay, spawn, stage, untie, walk, yards } from "./playing.mjs";

const nap = (title, more) => ({
  ...yards["games/nap.json"],
  title,
  objective: { hold_seconds: 0.1, reach: 8 },
  round: { par_seconds: 500 },
  ...more,
});
const world = stage({
  config: {
    "server.json": yards["server.json"],
    "games/story_1.json": nap("First"),
    "games/story_2.json": nap("Second"),
    "games/nap.json": nap("Nap"),
    "games/race.json": nap("Race"),
  },
});

const playing = (page) => page.evaluate(() => window.tiptoe.game().name);
const tile = (page, name) =>
  page.locator(".tile", { has: page.getByRole("radio", { name, exact: true }) });

test("Play starts the first chapter, a win turns to the next, and the front page shows it", async (t) => {
  const page = await world.page(t);
  // The press comes before the list of games does.
  const held = new Promise((hold) => page.route("**/api/games", hold, { times: 1 }));
  await page.goto(world.server.url);
  await button(page, "Play").click();
  await (await held).continue();
  await inPlay(page);
  assert.equal(await playing(page), "story_1");
  const card = await untie(page);
  await until(async () => (await page.getByLabel("Next story").inputValue()) === "story_2");
  assert.equal(await button(page, "Share").count(), 0);
  const score = await card.locator("#results-time").textContent();

  await button(page, "Start again").click();
  await inPlay(page);
  assert.equal(await playing(page), "story_1");

  await page.goto(world.server.url);
  await page.getByRole("radio", { name: "Second", checked: true }).waitFor();
  await tile(page, "First").getByRole("img", { name: "3 of 3 stars" }).waitFor();
  assert.ok((await tile(page, "First").textContent()).includes(score));
  await tile(page, "Second").getByRole("img", { name: "0 of 3 stars" }).waitFor();
  const picture = tile(page, "Second").locator("img");
  await until(() => picture.evaluate((image) => image.naturalWidth > 0), "the picture");
  await button(page, "Play").click();
  await inPlay(page);
  assert.equal(await playing(page), "story_2");
});

test("the day's challenge gives a line to share, whose link leads to it", async (t) => {
  const page = await world.page(t, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const catalog = await (await fetch(`${world.server.url}api/games`)).json();
  catalog.games.find(({ name }) => name === "nap").day = "2026-03-01";
  await page.route("**/api/games", (route) => route.fulfill({ json: catalog }));
  await world.enter(page, "nap");
  const score = await (await untie(page)).locator("#results-time").textContent();
  await button(page, "Share").click();
  await button(page, "Copied").waitFor();
  const link = `${world.server.url}?game=nap`;
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `Tiptoe 2026-03-01 · ${score} ★★★ · never caught · ${link}`,
  );
  await page.goto(link);
  await page.getByRole("radio", { name: "Nap", checked: true }).waitFor();
  await tile(page, "Nap").getByText("Today’s challenge · 1 Mar").waitFor();
});

test("a win leaves a ghost, for its player and for others, until the rules change", async (t) => {
  const ann = await world.page(t, { name: "Ann", framesPerSecond: 2 });
  const scripts = [];
  ann.on("request", (request) => scripts.push(request.url()));
  const hasGhostCode = () => scripts.some((url) => /\/ghost-.*\.js$/.test(url));
  await world.enter(ann, "race");
  const end = await walk(ann, "KeyD", 2);
  await untie(ann);
  await button(ann, "Ghost").click();
  await button(ann, "Race your best").waitFor();
  assert.equal(hasGhostCode(), false);
  await button(ann, "Race your best").click();
  const ghostOn = (page) => page.evaluate(() => window.tiptoe.frame()?.ghosts?.[0]);
  await inPlay(ann);
  await until(async () => gap(end, (await ghostOn(ann))?.position ?? spawn) < 0.01, "the ghost");
  assert.ok(hasGhostCode());
  await ann.close();

  const bo = await world.page(t, { name: "Bo", framesPerSecond: 2 });
  await bo.goto(`${world.server.url}?game=race`);
  const gone = { status: 410, json: { error: "Gone.", reason: "expired" } };
  await bo.route("**/api/replays/*", (route) => route.fulfill(gone), { times: 1 });
  await button(bo, "Ghost").click();
  await button(bo, "Race the leader").click();
  await bo.getByText("That ghost cannot come. This replay has expired.").waitFor();
  assert.equal(await button(bo, "Race your best").count(), 0);
  await button(bo, "Race the leader").click();
  await inPlay(bo);
  assert.equal((await until(() => ghostOn(bo))).name, "Ann’s ghost");

  const rules = async () =>
    (await (await fetch(`${world.server.url}api/leaderboards/race`)).json()).rules_hash;
  const before = await rules();
  const changed = nap("Race", { round: { par_seconds: 400 } });
  writeFileSync(join(world.server.configFolder, "games/race.json"), JSON.stringify(changed));
  await until(async () => (await rules()) !== before, "the new rules");
  await untie(bo);
  await button(bo, "Rematch").click();
  await inPlay(bo);
  await until(async () => !(await ghostOn(bo)), "the ghost to go");
  await bo.goto(`${world.server.url}?game=race`);
  await button(bo, "Ghost").click();
  await bo.getByText("Nobody has won yet.").waitFor();
});
