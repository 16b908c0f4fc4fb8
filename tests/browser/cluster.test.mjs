// The game and the admin page in a browser, behind HAProxy.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, openPage, until } from "./harness.mjs";
import { button, inPlay } from "./playing.mjs";
import { Player } from "../cluster/player.mjs";
import { adminToken, ask, ids, Rig } from "../cluster/rig.mjs";

let rig;
let browser;

before(async () => {
  rig = await Rig.create();
  [browser] = await Promise.all([launchBrowser(), rig.startAll()]);
});
after(async () => {
  await browser?.close();
  rig.close();
});

const roomOf = (page) => page.evaluate(() => window.tiptoe.room().code);

test("the admin page shows every node, manages any, and announces on all", async (t) => {
  const players = [];
  for (const id of ids)
    players.push(await Player.join(rig.url, { room: await rig.createRoom(id) }));
  const page = await openPage(browser, t, { viewport: { width: 800, height: 500 } });
  await page.goto(`${rig.url}admin#nodes`);
  await page.getByLabel("Admin token").fill(adminToken);
  await button(page, "Sign in").click();
  await until(async () => (await page.getByText("Taking rooms").count()) === ids.length);

  const manage = page.getByRole("button", { name: /^Manage node/ }).first();
  const node = (await manage.getAttribute("aria-label")).at(-1);
  await manage.click();
  await page.getByLabel("Message to every room").fill("Tea is ready");
  await button(page, "Announce").click();
  await until(() => players.every(({ seen }) => seen.announcement?.text === "Tea is ready"));
  await page.getByRole("link", { name: "Rooms" }).click();
  await page.getByRole("link", { name: players[ids.indexOf(node)].seen.welcome.room }).waitFor();
});

test("a quick match crosses nodes, and when the node dies a new room is offered", async (t) => {
  const room = await rig.createRoom("B", { game: "nap", public: true });
  await Player.join(rig.url, { room });
  await until(async () => (await ask(`${rig.urlOf("A")}api/rooms/${room}`)).body.players === 1);

  const page = await openPage(browser, t);
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto(rig.url);
  await page.getByRole("radio", { name: "Nap" }).check();
  await button(page, "Quick match").click();
  await inPlay(page);
  assert.equal(await roomOf(page), room);

  await rig.stop("B", "SIGKILL");
  await page.getByRole("heading", { name: "Your room is gone" }).waitFor();
  await button(page, "Start a new room").click();
  await until(() => !page.url().includes(room), "the new room");
  await inPlay(page);
  assert.match(await roomOf(page), /^[AC]/);
});
