// Small games and the moves of a player, for the tests of the game's page.
import { after, before } from "node:test";
import {
  createRoom,
  launchBrowser,
  openPage,
  skipPainting,
  startServer,
  until,
} from "./harness.mjs";

export const spawn = { x: 0.5, y: 0, z: -12.5 };

/** The cat faces the spawn, which a hedge hides. Walking up the screen leads through it. */
function yard(title, rope, guard) {
  return {
    type: "azrael_sneak",
    title,
    guard: { waking_seconds: 0.1, awake_seconds: [600, 600], pause_seconds: [60, 60], ...guard },
    sight: { close_range: 2, full_angle_deg: 170 },
    map: {
      bounds: { min: [-16, -1, -16], max: [15, 10, 15] },
      fills: [
        { from: [-16, -1, -16], to: [15, -1, 15], block: "grass" },
        { from: [-3, 0, -11], to: [3, 2, -11], block: "bush" },
      ],
      spawn: Object.values(spawn),
      objectives: [rope],
      guards: [{ position: [0.5, 0, 12.5], yaw_deg: 180 }],
    },
  };
}

export const yards = {
  "games/watched.json": yard("Watched", [0.5, 0, 5.5], {
    asleep_seconds: [0.1, 0.1],
    sweep_speed: 1,
  }),
  // The rope is in reach from the spawn, and the cat never wakes.
  "games/nap.json": yard("Nap", [0.5, 0, -11.5], { asleep_seconds: [600, 600] }),
  "server.json": { rooms: { countdown_seconds: 0.2, max_players: 2 } },
};

function rationFrames(framesPerSecond) {
  if (framesPerSecond === "all") return;
  const request = window.requestAnimationFrame;
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);
  window.requestAnimationFrame = (draw) =>
    framesPerSecond && setTimeout(() => request(draw), 1000 / framesPerSecond);
}

/** A server and a browser for all the tests of a file. */
export function stage(serverOptions) {
  const world = {
    /**
     * Software WebGL takes all the CPU it can get, so frames are rationed. 0 draws none at all, and
     * a test that looks at the frame just drawn needs "all". The canvas is blank without `paint`.
     */
    async page(
      t,
      { framesPerSecond = 0, paint = framesPerSecond === "all", name, ...options } = {},
    ) {
      const page = await openPage(world.browser, t, { deviceScaleFactor: 0.5, ...options });
      await page.addInitScript(rationFrames, framesPerSecond);
      if (!paint) await page.addInitScript(skipPainting);
      if (name) await page.addInitScript((name) => (localStorage["tiptoe.name"] ??= name), name);
      return page;
    },
    /** Opens the invite link of a new room, and gives its code once play has begun. */
    async enter(page, game, url = world.server.url) {
      const code = await createRoom(world.server, game);
      await page.goto(`${url}?room=${code}`);
      await inPlay(page);
      return code;
    },
    roomInfo: async (code) => (await fetch(`${world.server.url}api/rooms/${code}`)).json(),
  };
  before(async () => {
    world.server = await startServer(serverOptions);
    world.browser = await launchBrowser();
  });
  after(async () => {
    await world.browser?.close();
    await world.server?.stop();
  });
  return world;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Holds the interact key until the round is won, and gives the results card once it is open. */
export async function untie(page) {
  await page.keyboard.down("KeyE");
  await until(async () => (await snapshot(page)).outcome === "won", "a win");
  await page.keyboard.up("KeyE");
  await page.locator("#results").waitFor();
  return page.locator("#results");
}

/** The server's last word on the round. */
export const snapshot = (page) => page.evaluate(() => window.tiptoe?.snapshot());

export async function ownPlayer(page) {
  const { players = [], seat } = (await snapshot(page)) ?? {};
  return players.find((player) => player.seat === seat);
}

export function inPlay(page) {
  const playing = () =>
    window.tiptoe?.room()?.phase === "playing" && window.tiptoe.snapshot()?.tick > 0;
  return until(() => page.evaluate(playing), "play to begin");
}

export const gap = (from, to) => Math.hypot(to.x - from.x, to.z - from.z);

export async function ticksPass(page, ticks) {
  const { tick } = await snapshot(page);
  await until(async () => (await snapshot(page)).tick >= tick + ticks, `${ticks} ticks`);
}

/** Waits until the server has the player `blocks` away from `from`. */
export function movedFrom(page, from, blocks) {
  return until(async () => gap(from, (await ownPlayer(page)).position) >= blocks, "a move");
}

/** Waits until the player has stood still for half a second of the server's, and gives the place. */
export function atRest(page) {
  return until(async () => {
    const before = (await ownPlayer(page)).position;
    await ticksPass(page, 10);
    return gap(before, (await ownPlayer(page)).position) === 0 && before;
  }, "the player to stop");
}

export async function walk(page, key, blocks) {
  const from = (await ownPlayer(page)).position;
  await page.keyboard.down(key);
  await movedFrom(page, from, blocks);
  await page.keyboard.up(key);
  return atRest(page);
}
