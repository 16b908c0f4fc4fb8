// Times an edit on the clearing, from the page's request until its new verdict is on the page.
//
//     node bench/client/editor.mjs
import { drawn, startEditor } from "../../tests/browser/editing.mjs";
import { launchBrowser, openPage } from "../../tests/browser/harness.mjs";

const edits = 40;

/** Runs in the page. A wall comes or goes between the cat and the player, so the verdict turns. */
async function timeEdit(isWalled) {
  const verdict = document.getElementById("verdict-rule");
  const shown = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!verdict.textContent.includes(isWalled ? "blocked" : "in_view")) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(verdict, { childList: true, subtree: true, characterData: true });
  });
  const wall = { from: [-20, 0, -10], to: [4, 12, -10], block: isWalled ? "stone" : "air" };
  const startMs = performance.now();
  void window.tiptoeEditor().level.edit("a wall", { fills: [wall] });
  await shown;
  return performance.now() - startMs;
}

const editor = await startEditor();
const browser = await launchBrowser(["--disable-gl-drawing-for-tests"]);
try {
  const page = await openPage(browser, null, { viewport: { width: 960, height: 580 } });
  await page.goto(`${editor.url}#azrael_sneak`);
  await drawn(page);
  await page.keyboard.press("v");
  await page.locator("#verdict-rule").getByText("in_view").waitFor();
  const timesMs = [];
  for (let edit = 0; edit < edits; ++edit) {
    await drawn(page);
    timesMs.push(await page.evaluate(timeEdit, edit % 2 === 0));
  }
  timesMs.sort((a, b) => a - b);
  const [median, longest] = [timesMs[edits / 2], timesMs[edits - 1]].map(Math.round);
  console.log(`An edit to its verdict: median ${median} ms, longest ${longest} ms, of ${edits}`);
} finally {
  await browser.close();
  await editor.stop();
}
