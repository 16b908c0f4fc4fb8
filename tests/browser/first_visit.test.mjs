// The shipped games, as somebody meets them for the first time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, gap, inPlay, ownPlayer, snapshot, stage } from "./playing.mjs";

const world = stage();

test("Play starts the first chapter with its invite link in the address bar, for under 350 KB", async (t) => {
  const page = await world.page(t, { framesPerSecond: 20, viewport: { width: 1280, height: 720 } });
  const requests = [];
  let socketBytes = 0;
  page.on("request", (request) => requests.push(request));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (socketBytes += payload.length)),
  );

  await page.goto(world.server.url);
  const hasPictures = () => {
    const pictures = [...document.querySelectorAll(".tile img")];
    return pictures.length > 10 && pictures.every(({ naturalWidth }) => naturalWidth > 0);
  };
  await until(() => page.evaluate(hasPictures), "every game's picture");
  await page.getByRole("button", { name: "Play" }).click();
  await inPlay(page);
  const code = new URL(page.url()).searchParams.get("room");
  assert.equal(page.url(), `${world.server.url}?room=${code}`);
  assert.equal((await world.roomInfo(code)).game, "story_1");
  assert.equal(await page.getByRole("progressbar").getAttribute("aria-valuenow"), "0");
  await page.getByText("Move with WASD").waitFor();

  const drawn = () =>
    window.tiptoe.stats().triangles > 0 && window.tiptoe.stats().pendingMeshes === 0;
  await until(() => page.evaluate(drawn), "the whole map to be drawn");
  let bytes = socketBytes;
  for (const request of requests) {
    assert.ok(request.url().startsWith(world.server.url), request.url());
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    bytes += responseBodySize + responseHeadersSize;
  }
  t.diagnostic(`${bytes} bytes, ${socketBytes} of them on the socket`);
  assert.ok(socketBytes > 5000 && bytes > 100_000 && bytes < 350_000);
});

async function pickAndMove(t, { name, title }) {
  const page = await world.page(t, { framesPerSecond: 1 });
  await page.goto(world.server.url);
  await page.getByRole("radio", { name: title, exact: true }).check();
  await button(page, "Play").click();
  await inPlay(page);
  assert.equal(await page.evaluate(() => window.tiptoe.game().name), name);
  const { seat, position } = await ownPlayer(page);
  const gazeDeg = async () => (await snapshot(page)).guards[0].yawDeg;
  const { role } = await page.evaluate(() => window.tiptoe.game().stage);
  const startDeg = role?.controls === "gaze" ? await gazeDeg() : null;
  await page.keyboard.down("KeyD");
  const hasMoved = async () => gap(position, (await ownPlayer(page)).position) >= 0.3;
  const hasTurned = async () => Math.abs((await gazeDeg()) - startDeg) >= 3;
  await until(startDeg === null ? hasMoved : hasTurned, `a move in ${name}`);
  await page.keyboard.up("KeyD");
  await until(() => page.evaluate((seat) => window.tiptoe.frame()?.focusSeat === seat, seat));
}

// Several at once, since most of each is its countdown or a head start.
test("every game can be picked and played", { concurrency: 4 }, async (t) => {
  const { games } = await (await fetch(`${world.server.url}api/games`)).json();
  assert.ok(games.length >= 5);
  await Promise.all(games.map((game) => t.test(game.name, (t) => pickAndMove(t, game))));
});

test("the server's name stays on one line on every sideways phone", async (t) => {
  const page = await world.page(t);
  await page.goto(world.server.url);
  const heading = page.getByRole("heading", { name: "Tiptoe", exact: true });
  const countLines = (element) => {
    const words = document.createRange();
    words.selectNodeContents(element);
    return words.getClientRects().length;
  };
  for (const width of [568, 667, 750, 800, 844, 880, 932]) {
    await page.setViewportSize({ width, height: 360 });
    assert.equal(await heading.evaluate(countLines), 1, `at ${width} pixels`);
  }
});
