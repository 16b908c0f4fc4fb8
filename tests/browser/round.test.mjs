import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { atRest, button, gap, inPlay, movedFrom, ownPlayer } from "./playing.mjs";
import { snapshot, spawn, stage, ticksPass, walk, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

const world = stage({ config: yards });

/** Keeps each value that the bar shows, however seldom the test gets to look. */
function watchMeter(page) {
  return page.getByRole("progressbar").evaluate((meter) => {
    window.readings = [];
    const read = () => window.readings.push(Number(meter.getAttribute("aria-valuenow")));
    new MutationObserver(read).observe(meter, { attributeFilter: ["aria-valuenow"] });
  });
}

test("walking into view fills the bar, lands the player back at the cage, and says why", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "watched");
  await watchMeter(page);
  await page.keyboard.down("KeyW");
  await until(async () => (await ownPlayer(page)).seen, "the cat to see the player");
  await page.keyboard.up("KeyW");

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
  const page = await world.page(t, { drawing: false });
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
  const replay = await results.getByRole("link", { name: "Replay" }).getAttribute("href");
  assert.match(replay, /^replay\.html\?id=\w/);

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

test("a reload in mid-round gets the seat back, where it was", async (t) => {
  const page = await world.page(t, { drawing: false });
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

test("on a link with 150 ms of delay and 30 of jitter, the player leads the server and is never pulled back", async (t) => {
  let pieces = 0;
  const proxy = await startProxy(t, world.server, { delayMs: () => 60 + ((++pieces * 13) % 31) });
  const page = await world.page(t, { viewport: { width: 240, height: 160 } });
  await world.enter(page, "nap", proxy.url);
  await until(() => page.evaluate(() => window.tiptoe.stats().pendingMeshes === 0));
  await ticksPass(page, 10);
  await page.evaluate(() => {
    window.seen = [];
    const note = () => {
      const [drawn, told] = [window.tiptoe.frame(), window.tiptoe.snapshot()];
      window.seen.push({ drawn: drawn.players[0].position.z, told: told.players[0].position.z });
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
  await page.keyboard.down("KeyW");
  await movedFrom(page, spawn, 8);
  await page.keyboard.up("KeyW");
  const end = await atRest(page);
  await until(() => page.evaluate((z) => Math.abs(window.seen.at(-1).drawn - z) < 0.01, end.z));

  const seen = await page.evaluate(() => window.seen);
  assert.ok(Math.max(...seen.map(({ drawn, told }) => drawn - told)) > 0.5);
  const strides = seen.slice(1).map(({ drawn }, at) => drawn - seen[at].drawn);
  assert.ok(Math.min(...strides) > -0.01, `pulled back by ${-Math.min(...strides)}`);
});
