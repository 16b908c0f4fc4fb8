import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { blockAt, drag, dragPin, pointAt, settled, startEditor } from "./editing.mjs";
import { launchBrowser, openPage, program, until } from "./harness.mjs";
import { button, inPlay, ownPlayer, untie } from "./playing.mjs";

/** Software WebGL takes all the CPU it can get, and the game in its frame needs no picture. */
function rationFrames() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => window === top && setTimeout(() => request(draw), 60);
}

test("a level is built from nothing with the mouse, played, and kept as tests that pass", async (t) => {
  const editor = await startEditor();
  const browser = await launchBrowser();
  const viewport = { width: 960, height: 640 };
  const page = await openPage(browser, t, { viewport, deviceScaleFactor: 0.25 });
  t.after(() => Promise.all([browser.close(), editor.stop()]));
  await page.addInitScript(rationFrames);
  const press = (name) => button(page, name).dispatchEvent("click");
  const verdict = (rule) => page.locator("#verdict-rule").getByText(rule).waitFor();
  const keep = async (what, title) => {
    await press(`Keep as a test: ${what}`);
    await page.locator("#naming-text").fill(title);
    await page.keyboard.press("Enter");
    await page.getByText(`Kept as tests/${title}.json`).waitFor();
  };

  assert.equal((await fetch(new URL("/edit.html", editor.url))).status, 403);
  await page.goto(editor.url);
  await page.getByLabel("Name of the new level").fill("Garden");
  await page.keyboard.press("Enter");
  await page.getByText("needs at least one guard").waitFor();
  await settled(page);

  await press("Box");
  await press("bricks");
  await drag(page, [-4.5, 0, 8.5], [4.5, 0, 8.5]);
  assert.equal(await blockAt(page, [4, 2, 8]), "bricks");
  await press("Place");
  await drag(page, [12.5, 0, 0.5], [15.5, 0, 0.5]);
  assert.equal(await blockAt(page, [14, 0, 0]), "bricks");
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(await blockAt(page, [14, 0, 0]), "air");

  await page.getByRole("tab", { name: "Places" }).click();
  await press("Add guard");
  await drag(page, [0.5, 0, -10.5]);
  await press("Add objective");
  await drag(page, [-20.5, 0, 0.5]);
  await page.getByText("No mistakes found.").waitFor();
  await settled(page);
  await dragPin(page, "Objective 1", [-20.5, 0, 0.5], [3.5, 0, 12.5]);

  await page.keyboard.press("v");
  await verdict("blocked");
  await settled(page);
  await dragPin(page, "Player", [0.5, 0, 11.5], [9.5, 0, 5.5]);
  await verdict("in_view");
  await dragPin(page, "Player", [9.5, 0, 5.5], [-2.5, 0, 9.9]);
  await verdict("blocked");
  await keep("this scene", "wall");
  await page.keyboard.press("v");

  // A closed tab loses nothing.
  await press("Erase");
  await drag(page, [-25.5, 0, -5.5]);
  await page.reload();
  await settled(page);
  assert.equal(await blockAt(page, [-26, -1, -6]), "air");

  const gameScripts = [];
  const textAt = async (url) => (await fetch(url)).text();
  page.on(
    "request",
    (asked) => asked.url().endsWith(".js") && gameScripts.push(textAt(asked.url())),
  );
  await pointAt(page, [2.5, 0, 11.5]);
  await page.keyboard.press("p");
  const game = await until(() => page.frames().find((frame) => frame.url().includes("room=")));
  await inPlay(game);
  assert.deepEqual((await ownPlayer(game)).position, { x: 2.5, y: 0, z: 11.5 });
  const download = (await Promise.all(gameScripts)).join();
  assert.ok(
    download.includes("WebGL") && !download.includes("edit/"),
    "the editor is loaded apart",
  );
  await untie(Object.assign(game, { keyboard: page.keyboard }));
  await page.keyboard.press("p");
  await page.getByText("You played for").waitFor();
  await keep("the play", "win");

  assert.match(
    editor.read("maps/garden.json"),
    /{ "from": \[-5, 0, 8\], "to": \[4, 2, 8\], "block": "bricks" }/,
  );
  assert.match(editor.read("tests/win.json"), /"type": "won"/);
  const report = execFileSync(program, ["test", join(editor.folder, "tests")], {
    encoding: "utf8",
  });
  assert.match(report, /2 passed/);
});
