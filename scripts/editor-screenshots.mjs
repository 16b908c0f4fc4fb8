// Takes the pictures of the editor in docs/images/ again: node scripts/editor-screenshots.mjs
import { join } from "node:path";
import { dragPin, drawn, startEditor } from "../tests/browser/editing.mjs";
import { launchBrowser, openPage, root } from "../tests/browser/harness.mjs";
import { button } from "../tests/browser/playing.mjs";

/** Runs in the page. Without a GPU a frame takes seconds, so only a picture's own is drawn. */
function drawOnlyWhenAsked() {
  const { drawElements } = window.WebGL2RenderingContext.prototype;
  window.WebGL2RenderingContext.prototype.drawElements = function (...call) {
    if (window.isPosing) drawElements.apply(this, call);
  };
}

async function take(page, name) {
  await drawn(page);
  await page.evaluate(() => {
    const { view } = window.tiptoeEditor();
    window.isPosing = true;
    view.renderer.round.terrain.forgetShadows();
    view.redraw();
  });
  await drawn(page);
  await page.evaluate(() => (window.isPosing = false));
  await page.screenshot({ path: join(root, `docs/images/${name}.jpg`), quality: 65 });
  console.log(`docs/images/${name}.jpg`);
}

const editor = await startEditor();
const browser = await launchBrowser();
const open = async (level) => {
  const page = await openPage(browser, null, { viewport: { width: 960, height: 580 } });
  await page.addInitScript(drawOnlyWhenAsked);
  await page.goto(`${editor.url}#${level}`);
  await drawn(page);
  return page;
};
try {
  const heist = await open("heist");
  await heist.getByLabel("Guard 5", { exact: true }).click();
  await take(heist, "editor-places");
  await heist.close();

  const clearing = await open("azrael_sneak");
  await clearing.keyboard.press("v");
  await clearing.locator("#verdict-rule code").waitFor();
  await clearing.getByLabel("Player", { exact: true }).hover();
  await clearing.mouse.wheel(0, -450);
  await drawn(clearing);
  await dragPin(clearing, "Player", [0, 0, 0], [-7, 0, 5]);
  await take(clearing, "editor-sight");

  for (const key of ["v", "f", "h"]) await clearing.keyboard.press(key);
  await clearing.locator("#bot-seeds").fill("3");
  await button(clearing, "Run the bots").click();
  await clearing.locator("#bots-table td").first().waitFor();
  await clearing.locator("#heat-legend li").first().waitFor();
  await take(clearing, "editor-checks");
} finally {
  await browser.close();
  await editor.stop();
}
