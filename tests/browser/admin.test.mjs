import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createRoom, until } from "./harness.mjs";
import { button, ownPlayer, stage, ticksPass, untie, walk, yards } from "./playing.mjs";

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

test("a banned browser stays out until the ban is lifted, and a typed name is erased", async (t) => {
  const player = await world.page(t, { name: "Pest" });
  const code = await world.enter(player, "nap");
  await untie(player);
  const admin = await openAdmin(t, "Rooms");
  await link(admin, code).click();
  await confirm(admin, "Ban Pest");
  await player.getByText("has banned you").waitFor();
  await player.goto(`${world.server.url}?room=${await createRoom(world.server, "nap")}`);
  await player.getByText("has banned you").waitFor();

  await link(admin, "People").click();
  await button(admin, "Lift the ban on Pest").click();
  await admin.getByText("Nobody is banned.").waitFor();
  await admin.getByLabel("The name to remove").fill("pEST");
  await confirm(admin, "Remove");
  await admin.getByText("Removed the name from 1 time and 1 recording.").waitFor();
  await link(admin, "Rounds").click();
  await admin.getByRole("row").nth(1).getByText("Anonymous").waitFor();
  await world.enter(player, "nap");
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

const savedGame = (name) => JSON.parse(readFileSync(gameFile(name), "utf8"));
const alertOf = (page, text) => page.locator("form").getByRole("alert").getByText(text).waitFor();

/** Writes a game with a range of 55, and opens its form. */
async function openForm(t, name) {
  writeFileSync(
    gameFile(name),
    JSON.stringify({ ...yards["games/nap.json"], title: name, sight: { range: 55 } }),
  );
  const admin = await openAdmin(t, "Games");
  await link(admin, name).first().click();
  const range = admin.getByLabel("sight.range");
  const save = async (value) => {
    await range.fill(value);
    await button(admin, "Save").click();
  };
  return { admin, range, save };
}

test("a value that waits behind another game's broken file is shown, and can be taken back", async (t) => {
  const { admin, save } = await openForm(t, "waiting");
  writeFileSync(gameFile("broken"), "{");
  t.after(() => rmSync(gameFile("broken")));
  await save("7");
  await alertOf(admin, "Saved, but not in force until");
  await save("55");
  await until(() => savedGame("waiting").sight.range === 55);

  await until(async () => (await admin.locator(".field.changed").count()) === 0);
  await save("8");
  await until(async () => (await admin.locator(".field.changed").count()) === 0);
  await admin.reload();
  await alertOf(admin, "sight.range: 55 → 8");
});

test("a form left open tells of a change made meanwhile, and keeps its own edits", async (t) => {
  const { admin, range, save } = await openForm(t, "shared");
  await admin.getByLabel("meter.fill_seconds").fill("9");
  writeFileSync(
    gameFile("shared"),
    JSON.stringify({ ...savedGame("shared"), sight: { range: 7 } }),
  );
  await save("55");
  await alertOf(admin, /changed meanwhile:\s+sight.range: 55 → 7/);
  assert.equal(await range.inputValue(), "7");
  assert.equal(savedGame("shared").meter, undefined);

  await save("55");
  await admin.getByRole("status").getByText("Saved.").waitFor();
  const { sight, meter } = savedGame("shared");
  assert.deepEqual([sight.range, meter.fill_seconds], [55, 9]);
});

test("leaving a form with edits asks first", async (t) => {
  const { admin, range } = await openForm(t, "edited");
  await range.fill("9");
  for (const exit of [link(admin, "Rooms"), button(admin, "Sign out")]) {
    await exit.click();
    await button(admin.getByRole("dialog"), "Cancel").click();
    await until(() => admin.url().endsWith("#games/edited"));
  }
  const asked = admin.waitForEvent("dialog");
  await admin.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  assert.equal(await range.inputValue(), "9");

  await link(admin, "Rooms").click();
  await button(admin.getByRole("dialog"), "Discard").click();
  await admin.getByRole("searchbox").waitFor();
  await link(admin, "Overview").click();
  await button(admin, "Announce").waitFor();
});

test("a blank announcement is refused, and a double click sends one", async (t) => {
  const admin = await openAdmin(t, "Rooms");
  await admin.getByRole("searchbox").waitFor();
  await link(admin, "Overview").click();
  const message = admin.getByLabel("Message to every room");
  await message.fill("  ");
  await button(admin, "Announce").click();
  await admin.getByText("An announcement cannot be blank.").waitFor();

  for (const text of ["Once", "Last"]) {
    await message.fill(text);
    await button(admin, "Announce").evaluate((element) => (element.click(), element.click()));
    await until(async () => (await message.inputValue()) === "");
  }
  await until(() => world.server.log().includes("told every room: Last"));
  assert.equal(world.server.log().match(/told every room: Once/g).length, 1);
});

test("an address with a stray percent sign names what was not found", async (t) => {
  const admin = await openAdmin(t, "Rooms");
  await admin.goto(`${world.server.url}admin#rooms/%`);
  await admin.getByText("Room % is not open").waitFor();
});
