// Statues has no sleeper and sees only what moves, and the page must say so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stage, ticksPass } from "./playing.mjs";

const statues = (guard) => ({ type: "statues", map: "lawn", guard });
const world = stage({
  config: {
    "games/back_turned.json": statues({ away_seconds: [600, 600] }),
    "games/watching.json": statues({
      away_seconds: [0.1, 0.1],
      turning_seconds: 0.1,
      watching_seconds: [600, 600],
    }),
    "server.json": { rooms: { countdown_seconds: 0.2 } },
  },
});

test("a watcher whose back is turned is looking away, and does not snore", async (t) => {
  const page = await world.page(t);
  await page.addInitScript(() => {
    window.said = "";
    const note = () => (window.said += document.getElementById("hud")?.textContent);
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await world.enter(page, "back_turned");
  await ticksPass(page, 5);
  const said = await page.evaluate(() => window.said);
  assert.match(said, /Looking away/);
  assert.doesNotMatch(said, /Asleep|snores/);
});

test("a frozen player is not warned, and a catch is put down to moving", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "watching");
  await page.getByRole("progressbar").getByText("Keep still").waitFor();
  await page.keyboard.down("KeyW");
  await page.getByRole("alert").getByText("Moving while he watched").waitFor();
});
