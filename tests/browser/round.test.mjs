import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, until } from "./harness.mjs";
import { button, gap, inPlay, ownPlayer } from "./playing.mjs";
import { snapshot, spawn, stage, walk, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

// The guard's arms reach the spawn from where he starts.
const longArms = { type: "vault", map: "vault", guard: { catch_distance: 55 } };
const world = stage({ config: { ...yards, "games/long_arms.json": longArms } });

/** Keeps each value that the bar shows, and stops at the first, however seldom the test looks. */
function watchMeter(page) {
  return page.getByRole("progressbar").evaluate((meter) => {
    window.readings = [];
    const read = () => {
      window.readings.push(Number(meter.getAttribute("aria-valuenow")));
      dispatchEvent(new KeyboardEvent("keyup", { code: "KeyW" }));
    };
    new MutationObserver(read).observe(meter, { attributeFilter: ["aria-valuenow"] });
  });
}

test("walking into view fills the bar, lands the player back at the cage, and says why", async (t) => {
  const page = await world.page(t, { framesPerSecond: 2 });
  await world.enter(page, "watched");
  await watchMeter(page);
  await page.keyboard.down("KeyW");
  await page
    .getByRole("alert")
    .getByText(/In plain view: \d+ blocks away/)
    .waitFor();
  const readings = await page.evaluate(() => window.readings);
  assert.equal(readings.pop(), 0);
  assert.ok(readings.length > 20 && readings.at(-1) > 90, String(readings));
  assert.deepEqual(
    readings,
    readings.toSorted((a, b) => a - b),
  );
  const { position, catches } = await ownPlayer(page);
  assert.deepEqual({ position, catches }, { position: spawn, catches: 1 });
  const drawnAt = () => page.evaluate(() => window.tiptoe.frame().players[0].position);
  await until(async () => gap(await drawnAt(), spawn) === 0, "the player to be drawn at the cage");
});

test("a noise lights a pip and has a caption", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  await page.getByRole("img", { name: "Noise 0 of 3" }).waitFor();
  await page.keyboard.down("ShiftLeft");
  await page.keyboard.down("KeyW");
  await page.getByText("Loud footsteps").waitFor();
  await page.getByRole("img", { name: /Noise [1-3] of 3/ }).waitFor();
});

test("a win shows the results, a replay link and the best times, and Rematch starts afresh", async (t) => {
  const name = "<b>Zoë</b>";
  const page = await world.page(t, { name });
  await world.enter(page, "nap");
  const first = await snapshot(page);
  await page.getByText("Hold E to untie").waitFor();
  await page.keyboard.down("KeyE");

  const results = page.getByRole("dialog", { name: "You made it!" });
  await results.getByText("A new best time").waitFor();
  await page.keyboard.up("KeyE");
  const time = await page.locator("#results-time").textContent();
  const replay = await results.getByRole("link", { name: "Replay" }).evaluate(({ href }) => href);
  assert.match(replay.replace(world.server.url, ""), /^replay\.html\?id=\w/);

  await button(page, "Best times").click();
  const line = page.getByRole("dialog", { name: "Best times" }).getByRole("listitem");
  assert.equal(await line.textContent(), `1${name}never caught${time}Replay`);
  await page.keyboard.press("Escape");

  await button(page, "Rematch").click();
  await results.waitFor({ state: "hidden" });
  await inPlay(page);
  const second = await snapshot(page);
  assert.deepEqual([second.round, second.objectivesDone], [first.round + 1, 0]);
  await walk(page, "KeyA", 1);
});

test("a round that is lost says how, and has no rank", async (t) => {
  const page = await world.page(t);
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "long_arms")}`);
  const results = page.getByRole("dialog", { name: "You were caught" });
  await results.getByText("caught once").waitFor();
  assert.equal(await page.locator("#why-rule").textContent(), "The guard came within arm’s reach.");
  assert.equal(await page.locator("#results-note").textContent(), "");
});

test("a reload in mid-round gets the seat back, where it was", async (t) => {
  const page = await world.page(t);
  const code = await world.enter(page, "nap");
  const place = await walk(page, "KeyA", 2);
  const before = await snapshot(page);
  await page.reload();
  await inPlay(page);
  const after = await snapshot(page);
  assert.deepEqual([after.round, after.seat], [before.round, before.seat]);
  assert.deepEqual(
    after.players.map(({ position }) => position),
    [place],
  );
  assert.equal((await world.roomInfo(code)).players, 1);
  await walk(page, "KeyD", 1);
});

/** Walks along z, and gives how far the picture led the server and how far it was pulled back. */
async function watchedWalk(page, key, sign) {
  await page.evaluate(() => (window.seen = []));
  const end = await walk(page, key, 5);
  await until(() => page.evaluate((z) => Math.abs(window.seen.at(-1)?.drawn - z) < 0.01, end.z));
  const seen = await page.evaluate(() => window.seen);
  return {
    lead: Math.max(...seen.map(({ drawn, told }) => sign * (drawn - told))),
    pull: Math.max(...seen.slice(1).map(({ drawn }, at) => sign * (seen[at].drawn - drawn))),
  };
}

test("at 150 ms of delay with jitter, the player leads the server and is not pulled back", async (t) => {
  let pieces = 0;
  const proxy = await startProxy(t, world.server, { delayMs: () => 60 + ((++pieces * 13) % 31) });
  const page = await world.page(t, { framesPerSecond: 6 });
  await world.enter(page, "nap", proxy.url);
  await until(() => page.evaluate(() => window.tiptoe.stats().triangles > 0));
  await page.evaluate(() => {
    const z = ({ players }) => players[0].position.z;
    const { frame, snapshot } = window.tiptoe;
    setInterval(() => window.seen?.push({ drawn: z(frame()), told: z(snapshot()) }), 20);
  });

  // A machine that stalls for half a second does lose inputs, but a wrong prediction spoils every walk.
  const walks = [];
  const smooth = ({ lead, pull }) => lead > 0.5 && pull < 0.01;
  for (const [key, sign] of [
    ["KeyW", 1],
    ["KeyW", 1],
    ["KeyS", -1],
    ["KeyW", 1],
  ]) {
    if (!walks.some(smooth)) walks.push(await watchedWalk(page, key, sign));
  }
  t.diagnostic(JSON.stringify(walks));
  assert.ok(walks.some(smooth));
});
