import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, ownPlayer, stage, ticksPass, walk, yards } from "./playing.mjs";

const token = "a-token-for-the-tests";
const world = stage({ config: yards, env: { TIPTOE_ADMIN_TOKEN: token } });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const gameFile = (name) => join(world.server.configFolder, "games", `${name}.json`);

async function signIn(page, given) {
  await page.getByLabel("Admin token").fill(given);
  await button(page, "Sign in").click();
}

async function openAdmin(t, section) {
  const page = await world.page(t, { viewport: { width: 700, height: 600 } });
  await page.goto(`${world.server.url}admin`);
  await signIn(page, token);
  await link(page, section).click();
  return page;
}

async function confirm(page, label) {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label.split(" ")[0]).click();
}

test("a wrong token is told so, and no token reaches the log", async (t) => {
  const page = await world.page(t);
  await page.goto(`${world.server.url}admin/`);
  await signIn(page, "not-the-right-token");
  await page.getByRole("alert").getByText("That is not the admin token.").waitFor();
  await signIn(page, token);
  await page.getByText(/Mean: [\d.]+ ms/).waitFor();
  await page.reload();
  await button(page, "Sign out").click();
  await page.getByLabel("Admin token").waitFor();

  await until(() => world.server.log().includes("wrong admin token"));
  assert.doesNotMatch(world.server.log(), /not-the-right-token|a-token-for/);
});

test("a new sight range is saved beside the file's comments, and only the next round uses it", async (t) => {
  writeFileSync(gameFile("watched"), `// Keep me.\n${readFileSync(gameFile("watched"))}`);
  const before = await world.page(t);
  await world.enter(before, "watched");

  const admin = await openAdmin(t, "Games");
  await link(admin, "Watched").first().click();
  await admin.getByLabel("sight.range").fill("4");
  await button(admin, "Save").click();
  await admin.getByRole("status").getByText("Saved.").waitFor();
  assert.match(readFileSync(gameFile("watched"), "utf8"), /^\/\/ Keep me\.[^]*"range": 4/);

  const after = await world.page(t);
  await world.enter(after, "watched");
  assert.equal(await after.evaluate(() => window.tiptoe.game().stage.sight.range), 4);
  await walk(after, "KeyW", 3);
  await ticksPass(after, 10);
  const { seen, meter, catches } = await ownPlayer(after);
  assert.deepEqual({ seen, meter, catches }, { seen: false, meter: 0, catches: 0 });

  await before.keyboard.down("KeyW");
  await until(async () => (await ownPlayer(before)).meter > 0, "the old range to see the player");
  await before.keyboard.up("KeyW");
});

test("an operator watches a room, speaks to it, kicks a player and closes it", async (t) => {
  const name = "<i>Zoë</i>";
  const [rude, kind] = await Promise.all([
    world.page(t, { name }),
    world.page(t, { name: "Kind" }),
  ]);
  const code = await world.enter(rude, "watched");
  await kind.goto(rude.url());

  const admin = await openAdmin(t, "Rooms");
  await admin.getByText(name).waitFor();
  await link(admin, code).click();
  await admin.getByText(/Watched · playing/).waitFor();
  const picture = () => admin.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await walk(rude, "KeyA", 1);
  await until(async () => (await picture()) !== first, "the picture to follow the player");

  await button(admin, "Kick Kind").waitFor();
  await admin.getByLabel("Message to this room").fill("<b>Tea</b> in five");
  const heard = kind.getByText("<b>Tea</b> in five").waitFor();
  await button(admin, "Announce").click();
  await heard;
  await confirm(admin, `Kick ${name}`);
  await rude.getByText("An operator removed you").waitFor();
  await confirm(admin, `Close room ${code}`);
  await kind.getByText("An operator closed the room").waitFor();
  await admin.getByText(`Room ${code} is not open`).waitFor();
});

test("a win shows in the win rate, and its name and then its time can be removed", async (t) => {
  const player = await world.page(t, { name: "Rude" });
  await world.enter(player, "nap");
  await player.keyboard.down("KeyE");
  await player.getByText("A new best time").waitFor();
  const entries = async () =>
    (await (await fetch(`${world.server.url}api/leaderboards/nap`)).json()).entries;

  const admin = await openAdmin(t, "Games");
  await admin
    .getByRole("row", { name: /Nap 1 .*100%/ })
    .first()
    .waitFor();
  await link(admin, "Leaderboards").click();
  await link(admin, "nap, solo").click();
  await confirm(admin, "Remove the name Rude");
  await button(admin, "Remove the name Anonymous").waitFor();
  assert.deepEqual((await entries())[0].names, ["Anonymous"]);
  await confirm(admin, "Remove the time in place 1");
  await admin.getByText("No times.").waitFor();
  assert.deepEqual(await entries(), []);
});

test("a broken edit is shown with its place until it is mended", async (t) => {
  const admin = await openAdmin(t, "Overview");
  const good = readFileSync(gameFile("nap"));
  const warning = admin.getByRole("alert").getByText(/nap\.json:1:\d+/);
  writeFileSync(gameFile("nap"), '{ "type": "chess" }');
  await warning.waitFor();
  writeFileSync(gameFile("nap"), good);
  await warning.waitFor({ state: "detached" });
});
