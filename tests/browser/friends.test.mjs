import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, gap, inPlay, ownPlayer, snapshot, spawn, stage } from "./playing.mjs";
import { ticksPass, walk, yards } from "./playing.mjs";
import { startProxy } from "./proxy.mjs";

const world = stage({ config: yards });

const roster = (page) => page.getByRole("list", { name: "In this room" });

async function friendOf(t, url, options) {
  const page = await world.page(t, options);
  await page.goto(url);
  return page;
}

test("two players meet by invite link, see each other move and ping, and rematch together", async (t) => {
  const host = await world.page(t, { name: "Renée", framesPerSecond: 2 });
  await world.enter(host, "nap");
  await button(host, "Invite").click();
  await host.getByRole("img", { name: "QR code of the invite link" }).waitFor();
  const link = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  await button(host, "Close").click();

  const guest = await friendOf(t, link, { name: "<img src=x>" });
  await inPlay(guest);
  await roster(guest).getByText("Renée").waitFor();
  await roster(host).getByText("<img src=x>").waitFor();
  const place = await walk(guest, "KeyA", 2);
  const drawnAt = () => host.evaluate(() => window.tiptoe.frame().players.at(-1).position);
  await until(async () => gap(await drawnAt(), place) === 0, "the host to draw the guest there");

  await host.mouse.click(240, 200);
  await guest.getByText("Renée points out a spot").waitFor();

  await host.keyboard.down("KeyE");
  await button(guest, "Rematch").click();
  await host.keyboard.up("KeyE");
  await until(async () => gap((await ownPlayer(guest)).position, spawn) === 0, "the next round");
  await until(async () => (await snapshot(host)).outcome === "playing", "the host's next round");
});

test("a full room offers to watch; a spectator controls nothing and takes a seat that comes free", async (t) => {
  const first = await world.page(t, { name: "First" });
  await world.enter(first, "nap");
  const second = await friendOf(t, first.url(), { name: "Second" });
  await inPlay(second);

  const watcher = await friendOf(t, first.url(), { framesPerSecond: 2 });
  await watcher.getByRole("heading", { name: "That room is full" }).waitFor();
  await button(watcher, "Watch instead").click();
  await watcher.getByText("Watching First").waitFor();
  await roster(first).getByText("1 watching").waitFor();
  await watcher.keyboard.down("KeyW");
  await ticksPass(watcher, 10);
  await watcher.keyboard.up("KeyW");
  assert.deepEqual(
    (await snapshot(watcher)).players.map(({ position }) => position),
    [spawn, spawn],
  );
  await button(watcher, "Next").click();
  await watcher.getByText("Watching Second").waitFor();
  await until(() => watcher.evaluate(() => window.tiptoe.frame()?.focusSeat === 1));

  await button(second, "Menu").click();
  await button(second, "Leave the room").click();
  await button(second, "Play").waitFor();
  await button(watcher, "Take a seat").click();
  await until(() => ownPlayer(watcher), "a seat");
  await walk(watcher, "KeyA", 1);
});

test("quick match puts strangers in one room, which a code in any case and spacing also finds", async (t) => {
  const codes = [];
  const pages = [await friendOf(t, world.server.url), await friendOf(t, world.server.url)];
  for (const page of pages) {
    await page.getByRole("radio", { name: "Nap" }).check();
    await button(page, "Quick match").click();
    await inPlay(page);
    codes.push(new URL(page.url()).searchParams.get("room"));
  }
  assert.equal(codes[0], codes[1]);

  await pages[1].goBack();
  await pages[1].getByLabel("Room code").fill(` ${[...codes[0].toLowerCase()].join(" ")} `);
  await button(pages[1], "Join").click();
  await inPlay(pages[1]);
  assert.equal(pages[1].url(), pages[0].url());
});

test("under a path prefix and with no clipboard API, the invite keeps the prefix and is copied", async (t) => {
  const proxy = await startProxy(t, world.server, { prefix: "/games/sneak/" });
  const page = await world.page(t);
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const strays = [];
  page.on("response", (reply) => reply.status() < 400 || strays.push(reply.url()));
  await page.goto(proxy.url);
  await page.getByRole("radio", { name: "Nap" }).check();
  await button(page, "Play").click();
  await inPlay(page);
  const link = page.url();
  assert.ok(link.startsWith(`${proxy.url}?room=`));

  await button(page, "Invite").click();
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  await page.goto(proxy.url);
  await page.getByLabel("Room code").press("ControlOrMeta+v");
  assert.equal(await page.getByLabel("Room code").inputValue(), link);
  assert.deepEqual(strays, []);
});

test("Invite offers the system's share sheet, where there is one", async (t) => {
  const page = await world.page(t);
  await world.enter(page, "nap");
  await page.evaluate(() => delete Navigator.prototype.share);
  await button(page, "Invite").click();
  assert.equal(await button(page, "Share").count(), 0);
  await button(page, "Close").click();

  await page.evaluate(() => (navigator.share = async (what) => (window.shared = what)).name);
  await button(page, "Invite").click();
  await button(page, "Share").click();
  assert.equal(await page.evaluate(() => window.shared.url), page.url());
});

test("the front page remembers the chosen game", async (t) => {
  const page = await friendOf(t, world.server.url);
  await page.getByRole("radio", { name: "Nap" }).check();
  await page.reload();
  await page.getByRole("radio", { name: "Nap", checked: true }).waitFor();
  await button(page, "Play").click();
  await inPlay(page);
  assert.equal(await page.evaluate(() => window.tiptoe.game().name), "nap");
});
