import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, root, until } from "./harness.mjs";
import { button, stage, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

const world = stage({ config: yards });

test("a won round's link plays behind a prefix, downloads, verifies, and at last says that it expired", async (t) => {
  const proxy = await startProxy(t, world.server, { prefix: "/games/sneak/" });
  const name = "<b>Zoë</b>";
  const player = await world.page(t, { name });
  await world.enter(player, "nap", proxy.url);
  await player.keyboard.down("KeyE");
  const link = await player.getByRole("link", { name: "Replay" }).evaluate(({ href }) => href);
  await player.close();

  const page = await world.page(t, { framesPerSecond: 10 });
  await page.goto(link);
  await page.getByRole("status").getByText("They made it!").waitFor();
  await button(page, "Again").waitFor();
  assert.equal(await page.getByLabel("Follow").getByRole("option").first().textContent(), name);

  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const file = await (await saving).path();
  assert.match(String(execFileSync(program, ["replay", "verify", file])), /ticks play the same/);

  const replays = join(world.server.dataFolder, "replays");
  for (const folder of readdirSync(replays)) rmSync(join(replays, folder), { recursive: true });
  await page.reload();
  await page.getByRole("heading", { name: "This replay has expired" }).waitFor();
  await page.goto(link.slice(0, -1));
  await page.getByRole("heading", { name: "No replay has that link" }).waitFor();
});

test("a file from version 1 opens, and the timeline, keys and marks move through it", async (t) => {
  const page = await world.page(t, { framesPerSecond: 10 });
  await page.goto(`${world.server.url}replay.html`);
  const choose = async (path) => {
    const choosing = page.waitForEvent("filechooser");
    await button(page, "Open a replay file").click();
    await (await choosing).setFiles(join(root, path));
  };
  const showsTick = (tick) => page.getByText(`tick ${tick}`, { exact: true }).waitFor();
  await choose("LICENSE");
  await page.getByRole("heading", { name: "This is not a replay" }).waitFor();
  await choose("tests/server/rounds/recording/version_1.replay");
  await page.getByLabel("Speed").selectOption("8");
  await showsTick(100);

  await page.getByRole("slider", { name: "Timeline" }).fill("59");
  await showsTick(59);
  assert.equal(await page.getByLabel("Player 1’s meter").getAttribute("value"), "0.98");
  await page.keyboard.press(".");
  await showsTick(60);
  await page.getByText("In plain view: 21 blocks away").waitFor();

  await page.getByLabel("Follow").selectOption("Whole map");
  await page.getByLabel("Speed").selectOption("0.25");
  await button(page, "Player 1 was caught at 0:03").click();
  const tick = async () => Number(await page.getByRole("slider").inputValue());
  await until(async () => (await tick()) < 60, "the lead-in to the catch");
  await button(page, "Pause").click();
  await button(page, "Play").waitFor();
});

/** Opens a round in which two players are caught on tick 60, and pauses it at its start. */
async function openTwoCatches(t) {
  const [scenario, file] = ["two.json", "two.replay"].map((name) =>
    join(world.server.dataFolder, name),
  );
  const stare = {
    game: "azrael_sneak",
    map: join(root, "tests/scenarios/maps/field.json"),
    ticks: 2000,
    guards: [{ yaw_deg: 90, state: "awake", hold: true }],
    players: [{ position: [-20.5, 0, 0.5] }, { position: [-25.5, 0, 2.5] }],
  };
  writeFileSync(scenario, JSON.stringify(stare));
  execFileSync(program, ["sim", scenario, "--record", file]);
  const page = await world.page(t, { framesPerSecond: 5, viewport: { width: 640, height: 400 } });
  await page.goto(`${world.server.url}replay.html`);
  await page.getByLabel("Replay file").setInputFiles(file);
  await button(page, "Pause").click();
  const goTo = async (tick) => {
    await page.getByRole("slider").fill(String(tick));
    await showsTick(tick);
  };
  const showsTick = (tick) => page.getByText(`tick ${tick}`, { exact: true }).waitFor();
  return { page, goTo, showsTick };
}

test("Space and the arrows work whichever control has the focus", async (t) => {
  const { page, goTo, showsTick } = await openTwoCatches(t);
  const sightLines = page.getByLabel("Sight lines");
  for (const control of [page.getByLabel("Speed"), sightLines, button(page, "Open…")]) {
    await goTo(1);
    await control.focus();
    await page.keyboard.press("ArrowRight");
    await showsTick(101);
    await page.keyboard.press("Space");
    await button(page, "Pause").click();
    await button(page, "Play").waitFor();
  }
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
  assert.ok(await sightLines.isChecked());

  await page.getByLabel("Follow").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await sightLines.isChecked(), false, "a control reached by Tab keeps Space");
});

test("two catches at one moment are both told, and their mark leads to each", async (t) => {
  const { page, goTo } = await openTwoCatches(t);
  await goTo(60);
  const caption = await page.getByRole("status").getByText("were caught").locator("..").innerText();
  assert.match(caption, /Player 1 and Player 2 were caught\s+Player 1: .*\nPlayer 2: /);
  const mark = button(page, "Player 1 was caught at 0:03; Player 2 was caught at 0:03");
  for (const seat of ["0", "1", "0"]) {
    await mark.click();
    assert.equal(await page.getByLabel("Follow").inputValue(), seat);
  }
});
