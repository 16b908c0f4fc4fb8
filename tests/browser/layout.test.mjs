// Every screen at every size: nothing covers another part, the player, the cat's face or the
// objective, and nothing is out of view. TIPTOE_PICTURES names a folder for a picture of each, and
// TIPTOE_LANGUAGE a shipped language in place of English.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { joinBySocket, sitBeside } from "./crowd.mjs";
import { createRoom, openPage, root, skipPainting, until } from "./harness.mjs";
import { wordsIn } from "./languages.mjs";
import { installLayoutCheck } from "./overlaps.mjs";
import { inPlay, snapshot, stage } from "./playing.mjs";

const pictures = process.env.TIPTOE_PICTURES;
const adminToken = "a token for the layout test";
const screens = [
  { width: 320, height: 568, device: "touch" },
  { width: 390, height: 844, device: "touch" },
  { width: 750, height: 342, device: "touch" },
  { width: 844, height: 390, device: "touch" },
  { width: 800, height: 450, device: "keyboard" },
];
const parties = [1, 4, 8, 30];
const longName = (number) => `Wilhelmina Wombat ${number}`;

const clearingText = readFileSync(join(root, "config/defaults/maps/clearing.json"), "utf8");
const clearing = JSON.parse(clearingText.replace(/^\s*\/\/.*$/gm, ""));
const [rope] = clearing.objectives;
const inClearing = (map, settings) => ({
  type: "azrael_sneak",
  title: "Azrael Sneak",
  map: { ...clearing, ...map },
  ...settings,
});
const asleep = { asleep_seconds: [600, 600] };

/** More than the HUD lists, all in reach of the spawn by the rope. Their doors hang in the air. */
const keySteps = [
  [1, 0],
  [2, 0],
  [0, 0],
  [1, 1],
  [1, -1],
];
const keysUnderfoot = {
  doors: keySteps.map((_, at) => ({ name: `door ${at}`, from: [at, 12, 40], to: [at, 12, 40] })),
  keys: keySteps.map(([x, z], at) => ({
    position: [rope[0] + x, rope[1], rope[2] + z],
    opens: `door ${at}`,
  })),
};

// The front page is checked with the shipped games, and these are added for the rest.
const games = {
  "games/at_the_rope.json": inClearing(
    { spawn: [rope[0] + 1, rope[1], rope[2]], objectives: [rope] },
    { guard: asleep, objective: { hold_seconds: 0.6 } },
  ),
  "games/stared_at.json": inClearing(
    { spawn: [rope[0] + 1, rope[1], rope[2]] },
    {
      guard: { asleep_seconds: [0, 0], waking_seconds: 0 },
      sight: { full_angle_deg: 360, close_range: 100 },
      meter: { fill_seconds: 0.2 },
      player: { shelter_seconds: 600 },
    },
  ),
  "games/high_stakes.json": inClearing(
    {
      spawn: [rope[0] + 1, rope[1], rope[2]],
      markers: { ...clearing.markers, acorn: [rope[0] - 3, rope[1], rope[2]] },
      ...keysUnderfoot,
    },
    {
      round: { lives: 5, catch_price_seconds: 120, par_seconds: 600 },
      guard: { asleep_seconds: [0, 0], waking_seconds: 0, wariness: 1 },
      sight: { full_angle_deg: 360, close_range: 100 },
      meter: { fill_seconds: 0.2 },
      player: { shelter_seconds: 600, cage_seconds: 600 },
      objective: { any_order: true, solo_count: 2, per_friend: 0, hold_seconds: 0.6 },
      acorn: { range: 20 },
    },
  ),
  "games/wordy.json": { type: "script", script: "wordy.lua", map: "playground" },
  "games/wordy.lua": `return {
    goal = "Carry the golden crown to the top of the hill",
    start = function(round)
      local lines = { string.rep("many words ", 5) .. "to go", string.rep("W", 60) }
      for line = 3, 10 do lines[line] = "{player 0}: 1000" end
      round:sidebar(lines)
    end,
  }`,
  "games/long_arms.json": { type: "vault", map: "vault", guard: { catch_distance: 55 } },
  "server.json": { rooms: { countdown_seconds: 0, rematch_seconds: 0, max_players: 30 } },
};
const world = stage({ config: games, env: { TIPTOE_ADMIN_TOKEN: adminToken } });

/** Runs in the page. Titles, captions and notices stay, so that all are measured together. */
function keepNotices() {
  const wait = window.setTimeout;
  window.setTimeout = (action, delayMs) => (delayMs > 2000 ? 0 : wait(action, delayMs));
}

function pickUp(device) {
  if (device === "touch") dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
  else
    for (const type of ["keydown", "keyup"])
      dispatchEvent(new KeyboardEvent(type, { code: "KeyC" }));
}

/** It adds the gamepad's settings to the menu. */
function plugInWheel() {
  const id = "A racing wheel with pedals and a very long name (Vendor: 1234 Product: 5678)";
  navigator.getGamepads = () => [{ id, mapping: "", axes: [], buttons: [] }];
  dispatchEvent(new Event("gamepadconnected"));
}

/** One page, which `check` takes through the sizes. `faults` gathers all that it finds. */
async function inspector(t, name = longName(1), language = process.env.TIPTOE_LANGUAGE ?? "en") {
  const said = wordsIn(language);
  const options = {
    locale: language,
    hasTouch: true,
    reducedMotion: "reduce",
    deviceScaleFactor: pictures ? 1 : 0.5,
  };
  const page = await openPage(world.browser, t, options);
  await page.addInitScript(installLayoutCheck, { paint: Boolean(pictures) });
  if (!pictures) await page.addInitScript(skipPainting);
  await page.addInitScript(keepNotices);
  await page.addInitScript((name) => localStorage.setItem("tiptoe.name", name), name);
  const faults = [];
  const check = async (what) => {
    for (const { device, ...size } of screens) {
      const label = `${what} at ${size.width}x${size.height} by ${device}`;
      await page.setViewportSize(size);
      await page.evaluate(pickUp, device);
      for (const fault of await page.evaluate(() => window.layoutFaults()))
        faults.push(`${label}: ${fault}`);
      if (pictures) await page.screenshot({ path: join(pictures, `${label}.png`) });
    }
  };
  // Playwright's own click waits for frames, which this page does not draw.
  const press = (name) =>
    page.getByRole("button", { name: said(name), exact: true }).dispatchEvent("click");
  const see = (text) => until(() => page.getByText(said(text)).first().isVisible(), `"${text}"`);
  return { page, faults, check, press, see };
}

async function growParty(t, guests, room, size) {
  while (guests.length + 1 < size) {
    guests.push(await joinBySocket(t, world.server, { room, name: longName(guests.length + 2) }));
  }
}

/** As the day's challenge, a game's results have the most to show. */
async function listAsChallenge(page, game) {
  const catalog = await (await fetch(`${world.server.url}api/games`)).json();
  catalog.games.find(({ name }) => name === game).day = "2026-03-01";
  await page.route("**/api/games", (route) => route.fulfill({ json: catalog }));
}

async function asAdmin(method, path, body) {
  const reply = await fetch(`${world.server.url}api/admin/${path}`, {
    method,
    headers: { authorization: `Bearer ${adminToken}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  assert.ok(reply.ok);
}

const announce = (room) =>
  asAdmin("POST", "announce", { room, text: "The server restarts in five minutes." });

test("the front page, the wait and the problem screens fit", async (t) => {
  const { page, faults, check, press, see } = await inspector(t);
  const catalog = await (await fetch(`${world.server.url}api/games`)).json();
  const shipped = catalog.games.filter(({ name }) => !(`games/${name}.json` in games));
  await page.route("**/api/games", (route) =>
    route.fulfill({ json: { ...catalog, games: shipped } }),
  );
  await page.goto(world.server.url);
  await see("Statues");
  await check("the front page");
  await press("Ghost");
  await see("Nobody has won yet");
  await check("no ghosts");
  await page.keyboard.press("Escape");

  const held = new Promise((hold) => page.route("**/api/rooms", hold));
  await press("Play");
  await see("Creeping in");
  await check("the wait");
  await (await held).abort();
  await see("out of reach");
  await check("a server out of reach");

  const room = await createRoom(world.server, "at_the_rope");
  await growParty(t, [], room, 31);
  await page.goto(`${world.server.url}?room=${room}`);
  await see("That room is full");
  await check("a full room");

  const empty = await createRoom(world.server, "at_the_rope");
  await page.evaluate(
    (room) => Object.assign(sessionStorage, { "tiptoe.room": room, "tiptoe.watching": "yes" }),
    empty,
  );
  await page.goto(`${world.server.url}?room=${empty}`);
  await see("Nobody is playing yet");
  await check("a room that waits for players");
  assert.deepEqual(faults, []);
});

test("play, the prompt, the menu, the invite and the results fit, for every party", async (t) => {
  const { page, faults, check, press, see } = await inspector(t);
  const room = await createRoom(world.server, "at_the_rope");
  const guests = [];
  await listAsChallenge(page, "at_the_rope");
  await page.goto(`${world.server.url}?room=${room}`);
  await inPlay(page);
  await announce(room);
  await see("The server restarts");
  await page.evaluate(plugInWheel);
  for (const size of parties) {
    await see("to untie");
    await check(`the prompt for ${size}`);
    for (const dialog of size === 1 ? ["Menu", "Invite"] : ["Menu"]) {
      await press(dialog);
      await check(`${dialog} for ${size}`);
      await page.keyboard.press("Escape");
    }

    for (const guest of guests) guest.using = true;
    await page.keyboard.down("KeyE");
    await see("You made it!");
    await until(() => page.locator("#results").isVisible());
    await page.keyboard.up("KeyE");
    for (const guest of guests) guest.using = false;
    assert.equal(await page.locator("#results li").count(), size);
    await check(`the results for ${size}`);
    await press("Best times");
    await until(() => page.locator("#times-list li").count());
    await check(`the best times for ${size}`);
    await page.keyboard.press("Escape");
    await press("Ghost");
    await see("The leader");
    await check(`the ghosts for ${size}`);
    await page.keyboard.press("Escape");

    await growParty(
      t,
      guests,
      room,
      parties.find((next) => next > size),
    );
    await press("Rematch");
    await inPlay(page);
  }
  assert.deepEqual(faults, []);
});

for (const [game, sign] of [
  ["azrael_sneak", "Move with"],
  ["vault", "Move with"],
  ["heist", "Move with"],
  ["statues", "Move with"],
  ["stared_at", "Why was I seen?"],
]) {
  test(`${game} fits, for a newcomer and for one who watches, with every party`, async (t) => {
    const { page, faults, check, press, see } = await inspector(t, "");
    const room = await createRoom(world.server, game);
    const guests = [];
    await page.goto(`${world.server.url}?room=${room}`);
    await see(sign);
    for (const size of parties) {
      await growParty(t, guests, room, size);
      await until(async () => (await snapshot(page)).players.length === size);
      await check(`${game} for ${size}`);
    }
    guests[0].drop();
    await see("away");
    await press("Menu");
    await press("Just watch");
    await see("Watching");
    await check(`watching ${game}`);
    assert.deepEqual(faults, []);
  });
}

test("a game with stakes fits: lives, price, wariness, its menu, and results with stars", async (t) => {
  const { page, faults, check, press, see } = await inspector(t);
  await listAsChallenge(page, "high_stakes");
  const opened = page.waitForEvent("websocket");
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "high_stakes")}`);
  await see("×2");
  await see("to untie");
  await until(() => page.locator("#devices").getByText("+1").isVisible());
  await check("a catch with a price");
  await press("Menu");
  await check("the menu with acorns");
  await page.keyboard.press("Escape");

  // They are caught in their turn, and the last of them takes the last life.
  const socketUrl = (await opened).url();
  await sitBeside(t, socketUrl, longName(2));
  await see("to unlock");
  await check("a caged friend");
  for (const number of [3, 4, 5]) await sitBeside(t, socketUrl, longName(number));
  await until(() => page.locator("#results-stars").isVisible());
  await check("results with stars");
  assert.deepEqual(faults, []);
});

test("a script's long goal and full sidebar fit", async (t) => {
  const { page, faults, check, see } = await inspector(t);
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "wordy")}`);
  await see("many words");
  await check("a full sidebar");
  assert.deepEqual(faults, []);
});

test("a loss fits beside its reason and an announcement, and so does a watcher's card", async (t) => {
  const { page, faults, check, press, see } = await inspector(t);
  const room = await createRoom(world.server, "long_arms");
  await page.goto(`${world.server.url}?room=${room}`);
  await until(() => page.locator("#results").isVisible());
  await announce(room);
  await see("The server restarts");
  await see("Why was I caught?");
  await check("a loss");
  await growParty(t, [], room, 4);
  await press("Menu");
  await press("Just watch");
  await until(() => page.locator("#results-seat").isVisible());
  await check("a watcher's results");
  await asAdmin("DELETE", `rooms/${room}`);
  await see("The room has closed");
  await check("a closed room's last round");
  assert.deepEqual(faults, []);
});

test("in French, roles, calls, a held room and a host's menu fit", async (t) => {
  const { page, faults, check, press, see } = await inspector(t, longName(1), "fr");
  await page.goto(world.server.url);
  await see("Statues");
  await check("the French front page");
  const opened = page.waitForEvent("websocket");
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "be_the_cat")}`);
  await see("Your role");
  await inPlay(page);
  await sitBeside(t, (await opened).url(), longName(2));
  await check("a role's briefing");
  await press("Call out");
  await check("the calls");
  await press("Wait");
  await press("Menu");
  await press("Wait until all are ready");
  await check("a host's menu");
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  await see("The round waits for everybody");
  await check("a held room");
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "hide_and_seek")}`);
  await see("Your role");
  await check("a seeker's head start");
  assert.deepEqual(faults, []);
});

test("the check finds a part that is put out of its place", async (t) => {
  const { page, see } = await inspector(t);
  await page.setViewportSize({ width: 800, height: 450 });
  await page.goto(`${world.server.url}?room=${await createRoom(world.server, "at_the_rope")}`);
  await see("to untie");
  const faultsWith = async (id, css) => {
    const restyle = (css) =>
      page.evaluate(([id, css]) => (document.getElementById(id).style.cssText = css), [id, css]);
    await restyle(css);
    const faults = await page.evaluate(() => window.layoutFaults());
    await restyle("");
    return faults.join("\n");
  };
  assert.equal(await faultsWith("mute", ""), "");
  assert.match(await faultsWith("mute", "translate: 30px"), /#mute overlaps #open-menu/);
  assert.match(await faultsWith("open-menu", "translate: 30px"), /#open-menu is cut/);
  assert.match(await faultsWith("words", "max-height: 20px"), /#hint is cut by #words/);
  const covered = await faultsWith("meter", "position: fixed; inset: 0; width: auto; height: auto");
  for (const subject of ["the player", "the cat's face", "the objective"]) {
    assert.match(covered, new RegExp(`#meter covers ${subject}`));
  }
});
