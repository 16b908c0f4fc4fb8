import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "./firefox.mjs";
import { patienceMs, startServer, until } from "./harness.mjs";
import { inPlay, yards } from "./playing.mjs";

const config = {
  "games/nap.json": yards["games/nap.json"],
  "server.json": { rooms: { default_game: "nap", countdown_seconds: 0.2 } },
};

test("a round is drawn, played and won in Firefox", async (t) => {
  const server = await startServer({ config });
  t.after(() => server.stop());
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(patienceMs);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  await page.goto(server.url);
  await page.locator('::-p-aria(Play[role="button"])').click();
  await inPlay(page);
  await page.waitForSelector('[role="progressbar"][aria-valuenow="0"]');
  await until(() => page.evaluate(() => window.tiptoe.stats().triangles > 0), "a picture");

  await page.keyboard.down("KeyE");
  const results = await page.waitForSelector('[role="dialog"]:not([hidden])', { visible: true });
  assert.match(await results.evaluate(({ innerText }) => innerText), /Rematch/);
  assert.equal(await page.evaluate(() => window.tiptoe.snapshot().outcome), "won");
  assert.deepEqual(faults, []);
});
