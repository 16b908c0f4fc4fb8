import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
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
