import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { joinBySocket } from "./crowd.mjs";
import { createRoom, startServer, until } from "./harness.mjs";
import { button, inPlay, ownPlayer, stage, walk, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

const world = stage({ config: yards });

const told = (page, name) => page.getByRole("alert").getByRole("heading", { name }).waitFor();

test("a wrong code is answered beside its field, and a dead link offers a new room", async (t) => {
  const page = await world.page(t);
  await page.goto(world.server.url);
  await page.getByLabel("Room code").fill("no pe");
  await button(page, "Join").click();
  await page.getByRole("alert").getByText("No room has the code NOPE").waitFor();

  await page.goto(`${world.server.url}?room=NOPE`);
  await told(page, "That room is not here");
  await button(page, "Start a new room").click();
  await until(() => ownPlayer(page), "a seat");
  assert.doesNotMatch(page.url(), /NOPE/);
});

test("an old client is told to reload, which mends it", async (t) => {
  const page = await world.page(t);
  await page.addInitScript(() => {
    if (performance.getEntriesByType("navigation")[0].type === "reload") return;
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url.replace(/version=\d+/, "version=0"));
      }
    };
  });
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "nap")}`);
  await told(page, "This page is out of date");
  await button(page, "Reload").click();
  await inPlay(page);
});

test("a dropped connection mends itself, and one that stays down says so", async (t) => {
  const proxy = await startProxy(t, world.server);
  const page = await world.page(t);
  await world.enter(page, "nap", proxy.url);
  const place = await walk(page, "KeyA", 1);
  const reconnected = page
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framereceived"));
  proxy.cut();
  await reconnected;
  assert.deepEqual((await ownPlayer(page)).position, place);
  await walk(page, "KeyD", 1);

  // The waits between tries are hurried.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action, delayMs) => wait(action, delayMs / 50);
  });
  proxy.stop();
  await told(page, "The connection was lost");
  await button(page, "Try again").click();
  await told(page, "The server is out of reach");
});

test("a copy of the tab takes over the seat, and the first is told", async (t) => {
  const page = await world.page(t);
  const code = await world.enter(page, "nap");
  const place = await walk(page, "KeyA", 1);
  const copy = await world.page(t);
  const memory = await page.evaluate(() => ({ ...sessionStorage }));
  await copy.addInitScript((memory) => Object.assign(sessionStorage, memory), memory);
  await copy.goto(page.url());
  await told(page, "You went on in another tab");
  await inPlay(copy);
  assert.deepEqual((await ownPlayer(copy)).position, place);
  assert.equal((await world.roomInfo(code)).players, 1);
});

test("a browser with no WebGL is told what to do", async (t) => {
  const page = await world.page(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(world.server.url);
  await button(page, "Play").click();
  await told(page, "This browser cannot draw the game");
});

test("a socket that a limit turns away is not blamed on a silent server", async (t) => {
  // Loopback is held to the limits only as a listed proxy.
  const settings = { http: { trusted_proxies: ["127.0.0.1"] } };
  const server = await startServer({ config: { ...yards, "server.json": settings } });
  t.after(server.stop);
  const page = await world.page(t);
  await page.goto(server.url);
  await page.getByRole("radio", { name: "Nap" }).waitFor();
  // The limit is reached between the making of the room and the opening of its socket.
  await page.route("**/api/rooms", async (route) => {
    const response = await route.fetch();
    const strict = { ...settings, limits: { requests_per_minute: 1 } };
    writeFileSync(join(server.configFolder, "server.json"), JSON.stringify(strict));
    await until(async () => (await fetch(`${server.url}api/games`)).status === 429);
    await route.fulfill({ response });
  });
  await button(page, "Play").click();
  await told(page, "Too many tries");
});

test("a network that lets the page through but not its socket is named as the cause", async (t) => {
  const proxy = await startProxy(t, world.server, { passesSockets: false });
  const page = await world.page(t);
  await page.goto(proxy.url);
  await button(page, "Play").click();
  await told(page, "The game’s connection was refused");
});

test("a list of games that does not load says so, and can be asked for again", async (t) => {
  const page = await world.page(t);
  await page.route("**/api/games", (route) => route.fulfill({ status: 502, body: "<h1>" }), {
    times: 1,
  });
  await page.goto(world.server.url);
  await page
    .getByRole("alert")
    .getByText(/stories did not load.*502/)
    .waitFor();
  await button(page, "Try again").click();
  await page.getByRole("radio", { name: "Nap" }).waitFor();
  assert.equal(await page.locator("#games-fault").textContent(), "");
});

test("with every watcher's place taken, Watch instead is not offered again", async (t) => {
  const room = await createRoom(world.server, "nap");
  for (let guest = 0; guest < 2 + 16; ++guest) {
    await joinBySocket(t, world.server, { room, spectate: guest >= 2 });
  }
  const page = await world.page(t);
  await page.goto(`${world.server.url}?room=${room}`);
  await button(page, "Watch instead").click();
  await told(page, "There is no place to watch either");
  assert.equal(await button(page, "Watch instead").count(), 0);
});
