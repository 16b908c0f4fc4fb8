// A club's own server, from its passphrase to a host who keeps order.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, inPlay, stage, yards } from "./playing.mjs";

const settings = {
  rooms: { countdown_seconds: 0.2, default_game: "nap" },
  site: {
    name: "Otter <b>Club</b>",
    message: "Fridays at four.",
    color: "#1d3a5f",
    logo: "otter.svg",
  },
  access: { passphrase: "blue otter" },
  names: { blocked_words: ["turnip"] },
};
const logo = '<svg xmlns="http://www.w3.org/2000/svg" width="37" height="37"/>';
const world = stage({ config: { ...yards, "otter.svg": logo, "server.json": settings } });

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const phase = (page) => page.evaluate(() => window.tiptoe.room().phase);

async function enterPassphrase(page, words) {
  await page.getByLabel("Passphrase").fill(words);
  await button(page, "Enter").click();
}

test("a host holds the round, locks the room and removes a player who came by their link", async (t) => {
  const host = await world.page(t, { name: "Ada" });
  await host.goto(`${world.server.url}#passphrase=blue%20otter`);
  await button(host, "Play").click();
  await inPlay(host);
  assert.equal(new URL(host.url()).hash, "");
  await button(host, "Invite").click();
  const invite = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  assert.doesNotMatch(invite, /otter/);
  await host.keyboard.press("Escape");

  const guest = await world.page(t, { name: "Big Turnip" });
  let sockets = 0;
  guest.on("websocket", () => ++sockets);
  await guest.goto(invite);
  await guest.getByText("That name is not allowed here").waitFor();
  const name = await host.locator("#menu-members bdi").nth(1).textContent();
  assert.doesNotMatch(name, /turnip/i);

  await button(host, "Menu").click();
  await button(host, "Wait until all are ready").click();
  await button(host, "Lock the room").click();
  await host.keyboard.press("Escape");
  await host.keyboard.press("r");
  await button(host, "Ready").click();
  await guest.getByText("1 of 2 ready").first().waitFor();
  assert.equal(await phase(guest), "waiting");
  await button(guest, "Ready").click();
  await inPlay(guest);

  await button(guest, "Call out").click();
  await button(guest, "Over here").click();
  await host.getByText(`${name}: Over here`).waitFor();
  await button(guest, "Menu").click();
  assert.equal(await guest.getByRole("button", { name: /^(Lock|Remove)/ }).count(), 0);

  const stranger = await world.page(t);
  await stranger.goto(invite);
  await heading(stranger, "That room is locked");

  await button(host, "Menu").click();
  await button(host, "Lock the room").click();
  await button(host, `Remove ${name}`).click();
  await button(host, `Yes, remove ${name}`).click();
  await guest.getByText("The host removed you from the room.").waitFor();
  await button(stranger, "Try again").click();
  await inPlay(stranger);
  assert.equal(sockets, 1);
  await guest.reload();
  await heading(guest, "You were removed from the room");
  await button(guest, "Back to the front page").click();
  await until(async () => (await guest.locator("#name").inputValue()) === name, "the given name");
});

test("the passphrase is entered once, shows the club's front page, and is asked again when it changes", async (t) => {
  const page = await world.page(t);
  await page.goto(world.server.url);
  await enterPassphrase(page, "red otter");
  await page.locator("#passphrase-fault:not(:empty)").waitFor();
  assert.equal(await button(page, "Play").count(), 0);
  await enterPassphrase(page, "blue otter");
  await page.getByText("Fridays at four.").waitFor();
  await heading(page, settings.site.name);
  assert.equal(await page.title(), settings.site.name);
  await until(() => page.locator("#site-logo").evaluate((image) => image.naturalWidth === 37));
  const colors = await button(page, "Play").evaluate((play) => {
    const { color, backgroundColor } = getComputedStyle(play);
    return [color, backgroundColor];
  });
  assert.deepEqual(colors, ["rgb(255, 255, 255)", "rgb(29, 58, 95)"]);
  await until(() => page.evaluate(() => document.querySelector(".tile img")?.naturalWidth));

  // An old link does not cost the pass that the browser has.
  await page.goto(`${world.server.url}?game=nap#pass=stale`);
  await button(page, "Play").click();
  await inPlay(page);

  const changed = { ...settings, access: { passphrase: "green otter" } };
  writeFileSync(join(world.server.configFolder, "server.json"), JSON.stringify(changed));
  await enterPassphrase(page, "green otter");
  await button(page, "Start a new room").click();
  await inPlay(page);
});
