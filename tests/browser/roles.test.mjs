// A laptop and a sideways phone play a set of each game with roles, and so each plays both parts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { button, inPlay, ownPlayer, snapshot, stage, ticksPass, yards } from "./playing.mjs";

const world = stage({
  config: {
    "games/nap.json": { ...yards["games/nap.json"], objective: { hold_seconds: 0.1, reach: 8 } },
    // Any rope is in reach, and one wins the round.
    "games/quick_cat.json": {
      extends: "be_the_cat",
      guard: { head_start_seconds: 0, waking_seconds: 0.1, awake_seconds: 600, turn_speed: 120 },
      objective: { count: 1, reach: 100, through_walls: true, hold_seconds: 0.2 },
      meter: { fill_seconds: 600 },
    },
    // The hider starts within the seeker's reach.
    "games/quick_hide.json": {
      extends: "hide_and_seek",
      rules: { head_start: 1, decoys: 0 },
      map: {
        bounds: { min: [-26, -1, -26], max: [26, 8, 26] },
        palette: Object.fromEntries(
          ["barrel", "hay", "pumpkin"].map((name) => [name, { like: "crate" }]),
        ),
        fills: [{ from: [-26, -1, -26], to: [26, -1, 26], block: "grass" }],
        spawn: [2.5, 0, -1.5],
        markers: { porch: [0.5, 0, 0.5] },
      },
    },
    "server.json": { rooms: { countdown_seconds: 0.2, rematch_seconds: 0.5, max_players: 2 } },
  },
});

/** They meet in another game, so that no bot begins the set for them. `seekers` are in turn. */
async function gather(t, game, leadTitle) {
  const sideways = { viewport: { width: 750, height: 342 }, hasTouch: true, isMobile: true };
  const laptop = await world.page(t, { name: "Ann", framesPerSecond: 3 });
  const phone = await world.page(t, { name: "Bo", framesPerSecond: 3, ...sideways });
  await phone.goto(`${world.server.url}?room=${await world.enter(laptop, "nap")}`);
  await inPlay(phone);
  await interact(phone, "Use", async () => (await snapshot(phone)).outcome === "won");
  await laptop.getByLabel("Next story").selectOption(game);
  await button(laptop, "Rematch").click();
  await laptop.getByText("Round 1/2").waitFor();
  const leads = (await laptop.locator("#role").textContent()) === leadTitle;
  return { laptop, phone, seekers: leads ? [laptop, phone] : [phone, laptop] };
}

async function nextRound(pages, { round }) {
  for (const page of pages)
    await until(async () => (await snapshot(page)).round > round, "the next round");
}

async function endOfSet(pages) {
  for (const page of pages) await page.getByText(/Round 2 of 2 · .* set/).waitFor();
}

async function plays(page, role) {
  await page.locator("#role").getByText(role).waitFor();
  await inPlay(page);
}

const gazeDeg = async (page) => (await snapshot(page)).guards[0].yawDeg;

/** Waits until the cat has turned 20 degrees, and gives 1 for the right and -1 for the left. */
function turnFrom(page, fromDeg) {
  return until(async () => {
    const sine = Math.sin((((await gazeDeg(page)) - fromDeg) * Math.PI) / 180);
    return Math.abs(sine) > 0.35 && Math.sign(sine);
  }, "the head to turn");
}

/** Where a place is on the screen, once the camera has come to rest. */
function steadyPixelOf(page, place) {
  const pixel = () => page.evaluate((at) => window.tiptoe.shot().project(at), place);
  return until(async () => {
    const before = await pixel();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const now = await pixel();
    return now.depth > 0 && Math.hypot(now.x - before.x, now.y - before.y) < 1 && now;
  }, "the camera to rest");
}

/** Holds the interact control, by its key or else by its button, until `isDone`. */
async function interact(page, touchButton, isDone) {
  if (touchButton) await page.locator("#touch-interact").getByText(touchButton).hover();
  await (touchButton ? page.mouse.down() : page.keyboard.down("KeyE"));
  await until(isDone);
  await (touchButton ? page.mouse.up() : page.keyboard.up("KeyE"));
}

test("Be the Cat: keys and a thumb turn his head, he naps, and a call is heard", async (t) => {
  const { laptop, phone, seekers } = await gather(t, "quick_cat", "Azrael");
  for (const cat of seekers) {
    const sneaker = cat === laptop ? phone : laptop;
    await plays(cat, "Azrael");
    await plays(sneaker, "Sneaker");
    const before = await snapshot(cat);
    if (cat === laptop) {
      await laptop.keyboard.down("KeyD");
      assert.equal(await turnFrom(laptop, before.guards[0].yawDeg), 1);
      await laptop.keyboard.up("KeyD");
      await laptop.keyboard.press("Digit5");
      await phone.locator("#captions").getByText("Ann: Hooray!").waitFor();
    } else {
      await steadyPixelOf(phone, before.guards[0].position);
      await phone.touchscreen.tap(130, 190);
      assert.equal(await turnFrom(phone, before.guards[0].yawDeg), -1);
    }
    await cat
      .locator("#roster")
      .getByText(cat === laptop ? "Bo" : "Ann")
      .waitFor();
    assert.equal(await cat.locator("#touch-jump:not([hidden])").count(), 0);
    await interact(cat, cat === phone && "Nap", async () => {
      const { guards, players } = await snapshot(cat);
      // Asleep, he is sent nobody but himself.
      return guards[0].pose === "asleep" && players.length === 1;
    });
    await interact(sneaker, sneaker === phone && "Use", async () => {
      const { outcome, round } = await snapshot(sneaker);
      return outcome === "won" || round > before.round;
    });
    if (cat === seekers[0]) await nextRound(seekers, before);
  }
  await endOfSet(seekers);
});

test("Hide and Seek: a still hider is only a block, which a click or a tap finds", async (t) => {
  const { laptop, phone, seekers } = await gather(t, "quick_hide", "Seeker");
  for (const seeker of seekers) {
    const hider = seeker === laptop ? phone : laptop;
    await plays(seeker, "Seeker");
    await plays(hider, "Hider");
    const disguise = async () => {
      const { standings, seat } = await snapshot(hider);
      return standings[seat].disguise;
    };
    const first = await disguise();
    await interact(hider, hider === phone && "Change", async () => (await disguise()) !== first);
    await hider.locator("#prompt").getByText("You blend in").waitFor();
    const { position } = await ownPlayer(hider);
    const cell = [position.x, position.y, position.z].map(Math.floor);
    await until(
      () => seeker.evaluate((at) => window.tiptoe.world().blockAt(...at), cell),
      "a block",
    );
    await ticksPass(seeker, 8);
    const before = await snapshot(seeker);
    assert.equal(before.players.length, 1);

    const { x, y } = await steadyPixelOf(seeker, { x: cell[0] + 0.5, y: 0.5, z: cell[2] + 0.5 });
    await (seeker === laptop ? laptop.mouse.click(x, y) : phone.touchscreen.tap(x, y));
    await hider
      .getByText(seeker === laptop ? "Ann found Bo!" : "Bo found Ann!")
      .waitFor({ state: "attached" });
    if (seeker === seekers[0]) await nextRound(seekers, before);
  }
  await endOfSet(seekers);
});
