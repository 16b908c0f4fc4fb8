// Measures the game page's own work on each shipped level, and prints a Markdown table.
//
//     node bench/client/main.mjs [--slowdown 4] [GAME...]
import { parseArgs } from "node:util";
import { launchBrowser } from "../../tests/browser/harness.mjs";
import { serveLevels } from "./levels.mjs";
import { visit } from "./visit.mjs";

const { values, positionals } = parseArgs({
  options: { slowdown: { type: "string", default: "4" } },
  allowPositionals: true,
});

const share = (numbers, part) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(part * (numbers.length - 1))];
const ms = (frames, key, part) =>
  share(
    frames.map((frame) => frame[key]),
    part,
  )?.toFixed(1) ?? "";
const meanMs = (frames, key) =>
  (frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length).toFixed(1);

const columns = {
  "Play to first frame, s": ({ firstFrameMs }) => (firstFrameMs / 1000).toFixed(2),
  "To whole map, s": ({ wholeMapMs }) => (wholeMapMs / 1000).toFixed(2),
  "Script a frame, mean ms": ({ playing }) => meanMs(playing, "scriptMs"),
  p95: ({ playing }) => ms(playing, "scriptMs", 0.95),
  "With layout and paint, mean": ({ playing }) => meanMs(playing, "busyMs"),
  "Longest as chunks arrive": ({ arriving }) => ms(arriving, "scriptMs", 1),
  "Longest as blocks change": ({ changing }) => ms(changing, "scriptMs", 1),
};
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

const { server, games } = await serveLevels();
// The page makes all its calls, and the GPU's process drops them: software would take the cores.
const browser = await launchBrowser(["--disable-gl-drawing-for-tests"]);
try {
  const unknown = positionals.find((name) => !games.includes(name));
  if (unknown) throw new Error(`There is no game "${unknown}". Choose from: ${games.join(", ")}.`);
  console.log(`Chromium ${browser.version()}, CPU slowed ${values.slowdown} times\n`);
  printRow(["Level", ...Object.keys(columns)]);
  printRow(["---", ...Object.keys(columns).map(() => "---:")]);
  for (const game of positionals.length > 0 ? positionals : games) {
    const figures = await visit(browser, `${server.url}?game=${game}`, Number(values.slowdown));
    if (figures.game !== game) throw new Error(`Play started ${figures.game}, and not ${game}.`);
    printRow([`\`${game}\``, ...Object.values(columns).map((column) => column(figures))]);
  }
} finally {
  await browser.close();
  await server.stop();
}
