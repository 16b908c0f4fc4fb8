// Each picture is of a real round on a real server. Only the places where people start and the
// guards' timings differ from the shipped games, so that a pose lasts until it has been taken.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createRoom,
  launchBrowser,
  openPage,
  program,
  root,
  startServer,
  until,
} from "../tests/browser/harness.mjs";

const folder = join(root, "docs/images");
const laptop = { viewport: { width: 1280, height: 720 } };
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const forever = 600;
const adminToken = randomUUID();

function shipped(path, from = "config/defaults") {
  const text = readFileSync(join(root, from, `${path}.json`), "utf8");
  return JSON.parse(text.replace(/\/\/.*$/gm, ""));
}

/** A shipped game with other settings, another spawn and perhaps another gaze to start with. */
function staged(name, { from, spawn, yawDeg, ...sections }) {
  const game = shipped(`games/${name}`, from);
  const map = { ...shipped(`maps/${game.map}`, from), spawn };
  if (yawDeg !== undefined) map.guards[0].yaw_deg = yawDeg;
  for (const [key, values] of Object.entries(sections)) game[key] = { ...game[key], ...values };
  return { ...game, map };
}

/** The level that docs/level-design.md starts from. */
function importedMill() {
  const out = mkdtempSync(join(tmpdir(), "tiptoe-mill-"));
  process.once("exit", () => rmSync(out, { recursive: true }));
  const source = join(root, "docs/examples/mill.schem");
  execFileSync(program, ["map", "import", source, "--out", out], { stdio: "pipe" });
  return { type: "azrael_sneak", map: join(out, "maps/mill.json") };
}

const atOnce = { asleep_seconds: [0.1, 0.1], waking_seconds: 0.1 };
const stillGaze = {
  ...atOnce,
  awake_seconds: [forever, forever],
  sweep_speed: 0.1,
  follow_speed: 0,
};
const nearCat = { spawn: [19.5, 0, -18.5], yawDeg: -150 };
const stillManor = {
  from: "docs/examples/manor",
  guard: { walk_speed: 0.1 },
  meter: { fill_seconds: forever },
};
const catIs = (pose) => (snapshot) => snapshot.guards[0].pose === pose;

/** `friends` walk `blocks` by holding `key`. `closeUp` keeps only the part round the cat. */
const pictures = {
  clearing: {
    game: staged("azrael_sneak", {
      spawn: [19.5, 0, -18.5],
      yawDeg: -176,
      guard: stillGaze,
      meter: { fill_seconds: forever },
    }),
    friends: [
      { name: "Pip", key: "KeyA", blocks: 4 },
      { name: "Fern", key: "KeyD", blocks: 5 },
    ],
    ready: catIs("calm"),
  },
  asleep: {
    game: staged("azrael_sneak", { ...nearCat, guard: { asleep_seconds: [forever, forever] } }),
    ready: catIs("asleep"),
    closeUp: true,
  },
  waking: {
    game: staged("azrael_sneak", { ...nearCat, guard: { ...atOnce, waking_seconds: forever } }),
    ready: catIs("waking"),
    closeUp: true,
  },
  staring: {
    game: staged("azrael_sneak", {
      ...nearCat,
      guard: { ...stillGaze, follow_speed: 20, follow_meter: 0 },
      meter: { fill_seconds: forever },
    }),
    ready: catIs("spotting"),
    closeUp: true,
  },
  heist: {
    game: staged("heist", {
      spawn: [-8.5, 0, 14.5],
      guard: { walk_speed: 0.1 },
      meter: { fill_seconds: forever },
    }),
    friends: [{ name: "Pip", key: "KeyW", blocks: 4 }],
  },
  admin: {
    game: staged("heist", {
      spawn: [-8.5, 0, 14.5],
      guard: { walk_speed: 0.1 },
      meter: { fill_seconds: forever },
    }),
    friends: [{ name: "Pip", key: "KeyW", blocks: 6 }],
    onAdminPage: true,
  },
  "mill-play": {
    game: { ...importedMill(), guard: stillGaze, meter: { fill_seconds: forever } },
    ready: catIs("calm"),
  },
  "manor-ground": { game: staged("manor", { ...stillManor, spawn: [17.5, 0, 5.5] }) },
  "manor-upstairs": { game: staged("manor", { ...stillManor, spawn: [17.5, 4, 5.5] }) },
  phone: {
    game: staged("azrael_sneak_easy", {
      spawn: [19.5, 0, -18.5],
      yawDeg: -176,
      guard: stillGaze,
      meter: { fill_seconds: forever },
    }),
    device: phone,
    ready: catIs("calm"),
  },
};

/** Runs in the page. Without a GPU a frame takes seconds, so each is drawn only when asked for. */
function prepare([name, games]) {
  localStorage.setItem("tiptoe.name", name);
  for (const game of games) localStorage.setItem(`tiptoe.taught.${game}`, "yes");
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.drawFrame = () => {
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(performance.now());
    return window.tiptoe.stats().pendingMeshes;
  };
}

const snapshotOf = (page) => page.evaluate(() => window.tiptoe?.snapshot());

async function enter(browser, link, name, device) {
  const page = await openPage(browser, null, { ...device, reducedMotion: "reduce" });
  await page.addInitScript(prepare, [name, Object.keys(pictures)]);
  await page.goto(link);
  await until(async () => (await snapshotOf(page))?.tick > 0, "the round to start");
  return page;
}

async function walk(page, { key, blocks }) {
  const place = async () => {
    const { players, seat } = await snapshotOf(page);
    return players.find((player) => player.seat === seat).position;
  };
  const from = await place();
  await page.keyboard.down(key);
  await until(async () => {
    const { x, z } = await place();
    return Math.hypot(x - from.x, z - from.z) >= blocks;
  }, "a friend to walk");
  await page.keyboard.up(key);
}

/** Hides the HUD, and finds the cat by the sign of his mood. */
async function roundTheCat(page) {
  await page
    .locator("#hud, #vignette")
    .evaluateAll((parts) => parts.forEach((part) => (part.style.opacity = "0")));
  const signs = page.locator("[data-badge=snore], [data-badge=waking], [data-badge=spotting]");
  // Snores start lower than the other signs stand.
  const headroom = (await signs.count()) > 1 ? 95 : 60;
  const sign = await signs.first().evaluate((element) => element.getBoundingClientRect().toJSON());
  return {
    x: sign.x + sign.width / 2 - 180,
    y: Math.max(0, sign.bottom - headroom),
    width: 360,
    height: 300,
  };
}

async function takeAdminPage(browser, url, path) {
  const page = await openPage(browser, null, { viewport: { width: 1100, height: 720 } });
  await page.goto(url);
  await page.getByLabel("Admin token").fill(adminToken);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Kick Acorn" }).waitFor();
  await page.screenshot({ path, quality: 82 });
}

async function take(browser, server, name, picture) {
  const { device = laptop, friends = [], ready, closeUp, onAdminPage } = picture;
  const path = join(folder, `${name}.jpg`);
  const code = await createRoom(server, name);
  const link = `${server.url}?room=${code}`;
  // Twice the pixels smooth the edges of a whole picture, and enlarge a close-up.
  const page = await enter(browser, link, "Acorn", { ...device, deviceScaleFactor: 2 });
  for (const friend of friends) await walk(await enter(browser, link, friend.name), friend);
  if (onAdminPage) return takeAdminPage(browser, `${server.url}admin#rooms/${code}`, path);
  await until(() => page.evaluate(() => window.drawFrame() === 0), "the map to be drawn");
  if (ready) await until(async () => ready(await snapshotOf(page)), "the pose");
  await page.evaluate(() => {
    window.tiptoe.options().quality = "full";
    window.drawFrame();
  });
  const part = closeUp
    ? { clip: await roundTheCat(page) }
    : { scale: device === phone ? "device" : "css" };
  await page.screenshot({ path, quality: 82, ...part });
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in pictures));
if (unknown) {
  console.error(
    `There is no picture "${unknown}". Choose from: ${Object.keys(pictures).join(", ")}.`,
  );
  process.exit(2);
}

const games = Object.entries(pictures).map(([name, { game }]) => [`games/${name}.json`, game]);
const config = {
  ...Object.fromEntries(games),
  "server.json": { rooms: { countdown_seconds: 0.2 } },
};
mkdirSync(folder, { recursive: true });
const server = await startServer({ config, env: { TIPTOE_ADMIN_TOKEN: adminToken } });
const browser = await launchBrowser();
try {
  for (const name of asked.length > 0 ? asked : Object.keys(pictures)) {
    await take(browser, server, name, pictures[name]);
    for (const context of browser.contexts()) await context.close();
    console.log(`docs/images/${name}.jpg`);
  }
} finally {
  await browser.close();
  await server.stop();
}
