// How the end of a round reaches its players and watchers, and how the next one begins.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { joinBySocket } from "./crowd.mjs";
import { createRoom, startServer, until } from "./harness.mjs";
import { button, inPlay, ownPlayer, snapshot, stage, untie, yards } from "./playing.mjs";

const rematchSeconds = 0.5;
const config = {
  ...yards,
  // The guard stands still, a few steps up the screen from the spawn.
  "games/hall.json": {
    type: "vault",
    sight: { range: 1 },
    guard: { catch_distance: 12 },
    map: {
      bounds: { min: [-32, -1, -32], max: [31, 15, 31] },
      fills: [{ from: [-32, -1, -32], to: [31, -1, 31], block: "stone" }],
      spawn: [0.5, 0, 20.5],
      objectives: [[25.5, 0, -25.5]],
      guards: [{ position: [0.5, 0, 0.5] }],
    },
  },
  "server.json": { rooms: { countdown_seconds: 0.2, rematch_seconds: rematchSeconds } },
};
const world = stage({ config });

test("a round that is won while the server stops is still told", async (t) => {
  const server = await startServer({ config });
  t.after(server.stop);
  const page = await world.page(t);
  await page.goto(`${server.url}?room=${await createRoom(server, "nap")}`);
  await inPlay(page);
  server.child.kill("SIGTERM");
  await page.keyboard.down("KeyE");
  const problem = page.locator("#problem");
  await problem.getByRole("heading", { name: "The server is stopping" }).waitFor();
  assert.match(await problem.innerText(), /You made it! 0:\d\d\.\d\d\s+A new best time/);
});

test("the menu says that the round runs on, and makes way for the results", async (t) => {
  const page = await world.page(t);
  const room = await world.enter(page, "nap");
  await button(page, "Menu").click();
  await page.getByText("The round runs on").waitFor();
  await button(page, "End the round and watch").waitFor();
  const friend = await joinBySocket(t, world.server, { room });
  await button(page, "Just watch").waitFor();
  friend.using = true;
  await page.locator("#results").waitFor();
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("a watcher is told that the others made it, and takes a seat from the results", async (t) => {
  const page = await world.page(t);
  const room = await world.enter(page, "nap");
  const friend = await joinBySocket(t, world.server, { room });
  await button(page, "Menu").click();
  await button(page, "Just watch").click();
  await page.getByText(/^Watching/).waitFor();
  friend.using = true;
  const results = page.getByRole("dialog", { name: "They made it!" });
  await button(results, "Take a seat").click();
  await button(results, "Rematch").click();
  await until(() => ownPlayer(page), "a body in the next round");
});

test("the reason for a catch does not stay into the next round", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "hall");
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action, delayMs) => (delayMs > 2000 ? 0 : wait(action, delayMs));
  });
  await page.keyboard.down("KeyW");
  await page.getByText("You are caught").waitFor({ state: "attached" });
  await page.keyboard.up("KeyW");
  await button(page, "Rematch").waitFor();
  assert.ok(await page.locator("#why").isVisible());
  await button(page, "Rematch").click();
  await inPlay(page);
  assert.ok(await page.locator("#why").isHidden());
});

test("one who is out watches a friend who is not, and gets no fresh body by leaving", async (t) => {
  const page = await world.page(t);
  const room = await world.enter(page, "hall");
  const link = page.url();
  await joinBySocket(t, world.server, { room, name: "Bo" });
  await page.keyboard.down("KeyW");
  await page.getByText("Watching Bo").waitFor();
  await page.keyboard.up("KeyW");

  await button(page, "Menu").click();
  await button(page, "Leave the room").click();
  await button(page, "Play").waitFor();
  await page.goto(link);
  await page.getByText("Watching Bo").waitFor();
  assert.equal((await snapshot(page)).players.filter(({ out }) => !out).length, 1);
});

test("a friend's Rematch waits while the host is choosing the next game", async (t) => {
  const page = await world.page(t);
  const room = await world.enter(page, "nap");
  const friend = await joinBySocket(t, world.server, { room });
  const results = await untie(page);
  const picker = results.getByLabel("Next story");
  await picker.focus();
  await picker.selectOption("hall");
  await until(() => friend.mirror.room.nextGame === "hall");
  friend.send({ type: "rematch" });
  await results.getByText("1 of 2 ready").waitFor();
  await sleep(3000 * rematchSeconds);
  assert.equal(friend.mirror.room.phase, "results");
  await picker.blur();
  await inPlay(page);
  assert.equal(friend.mirror.game.name, "hall");
});
