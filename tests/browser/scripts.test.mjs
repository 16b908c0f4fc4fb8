// A scripted game, from its sidebar to its results, and from a mistake to the admin page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, stage } from "./playing.mjs";

const token = "a-token-for-the-tests";
const script = `return {
  goal = "Press Use",
  ranking = "score",
  settings = { prize = { default = 7, min = 0, max = 9, whole = true, help = "For a press." } },
  join = function(round, player) round:sidebar({ "<b>" .. round:name(player) .. "</b> is up" }) end,
  tick = function(round)
    for _, player in ipairs(round:players()) do
      if round:is(player, "moving") then error("somebody moved") end
      if round:is(player, "interacting") then
        round:set_score(player, round.settings.prize)
        round:win(player)
      end
    end
  end,
}`;
const world = stage({
  config: {
    "games/press.json": { type: "script", script: "press.lua", title: "Press", map: "playground" },
    "games/press.lua": script,
    "server.json": { rooms: { countdown_seconds: 0.2 } },
  },
  env: { TIPTOE_ADMIN_TOKEN: token },
});

test("a script's sidebar names the player, its win is told in points, and nobody is caught", async (t) => {
  const page = await world.page(t, { name: "Ann" });
  await world.enter(page, "press");
  await page.getByRole("list", { name: "Standings" }).getByText("<b>Ann</b> is up").waitFor();
  assert.match(await page.locator("#status").innerText(), /^Press Use\s+0:\d\d$/);
  assert.equal(await page.getByRole("progressbar").count(), 0);

  await page.keyboard.down("KeyE");
  await page.locator("#results").getByText("A new best score").waitFor();
  assert.match(await page.locator("#results").innerText(), /won · 7\spoints/);
  assert.doesNotMatch(await page.locator("#results").innerText(), /caught|0:/);
  await button(page, "Best scores").click();
  assert.match(await page.locator("#times-list li").innerText(), /^1\s+Ann\s+7\spoints\s+Replay$/);
});

test("a script's mistake is owned up to, and the admin page has its line, replay and settings", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "press");
  await page.keyboard.down("KeyW");
  await page.locator("#results").getByText("The game’s script failed").waitFor();
  const addressOf = (link) => link.evaluate(({ href }) => href);
  const replay = await addressOf(page.locator("#results-replay"));

  await page.goto(`${world.server.url}admin`);
  await page.getByLabel("Admin token").fill(token);
  await button(page, "Sign in").click();
  await page.getByText("press.lua:8: somebody moved").waitFor();
  assert.equal(await addressOf(page.getByRole("link", { name: "Replay" })), replay);
  await page.getByRole("link", { name: "press", exact: true }).click();
  assert.equal(await page.getByLabel("rules.prize").inputValue(), "7");
});
