// No old browser is at hand, so Chromium is stripped of whatever MDN's tables say that one lacks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { root, until } from "./harness.mjs";
import { button, inPlay, stage, untie, yards } from "./playing.mjs";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const world = stage({ config: yards });

const read = (path) => readFileSync(join(root, path), "utf8");
const targets = read("client/build.mjs").matchAll(/"(chrome|firefox|safari)([\d.]+)"/g);
const oldest = Object.fromEntries([...targets].map(([, name, version]) => [name, version]));

function has(feature, [browser, version]) {
  const isOldEnough = ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
    added && !flags && !prefix && !otherName && parseFloat(added.replace("≤", "")) <= version;
  return [feature.__compat?.support[browser] ?? { version_added: "0" }].flat().some(isOldEnough);
}

/** The globals and their members, as paths from `window`, that one of these browsers lacks. */
function lackedBy(browsers) {
  const isLacked = (feature) => Object.entries(browsers).some((browser) => !has(feature, browser));
  const lackedIn = (table, pathsOf) =>
    Object.entries(table).flatMap(([name, feature]) => {
      if (isLacked(feature)) return [name];
      const members = Object.keys(feature).filter((key) => key !== "__compat");
      return members.filter((key) => isLacked(feature[key])).flatMap((key) => pathsOf(name, key));
    });
  const builtinPaths = (name, key) => {
    const owner = name === "TypedArray" ? "Uint8Array.__proto__" : name;
    return [`${owner}.${key}`, `${owner}.prototype.${key}`];
  };
  const apiPath = (name, key) => {
    if (name === "Window") return key;
    return key.endsWith("_static")
      ? `${name}.${key.replace("_static", "")}`
      : `${name}.prototype.${key}`;
  };
  return [...lackedIn(tables.javascript.builtins, builtinPaths), ...lackedIn(tables.api, apiPath)];
}

function strip(paths) {
  for (const steps of paths.map((path) => path.split("."))) {
    const last = steps.pop();
    delete steps.reduce((owner, step) => owner?.[step], window)?.[last];
  }
}

async function pageLike(t, browsers, options) {
  const page = await world.page(t, options);
  await page.addInitScript(strip, lackedBy(browsers));
  await page.goto(world.server.url);
  return page;
}

test("the page and the manual name the versions that the build is made for", () => {
  const words = `Chrome or Edge ${oldest.chrome}, Firefox ${oldest.firefox}, or Safari ${oldest.safari}`;
  for (const path of ["client/public/index.html", "docs/playing.md"]) {
    assert.ok(read(path).replace(/\s+/g, " ").includes(words), path);
  }
});

test("a round is played with only what all of the oldest browsers have", async (t) => {
  const page = await pageLike(t, oldest, { framesPerSecond: 2 });
  assert.equal(await page.evaluate(() => typeof AbortSignal.timeout), "undefined");
  await page.getByRole("radio", { name: "Nap" }).check();
  await button(page, "Play").click();
  await inPlay(page);

  await until(() => page.evaluate(() => window.tiptoe.stats().triangles > 0));
  for (const dialog of ["Invite", "Menu"]) {
    await button(page, dialog).click();
    await page.keyboard.press("Escape");
  }
  await page.reload();
  await inPlay(page);
  await untie(page);
  await button(page, "Best times").click();
  await page.locator("#times-list li").waitFor();
});

for (const [browser, version] of Object.entries(oldest)) {
  const before = version.includes(".") ? (version - 0.1).toFixed(1) : version - 1;
  test(`${browser} ${before} is told that it is too old`, async (t) => {
    const page = await pageLike(t, { [browser]: before });
    await page.getByRole("heading", { name: "This browser is too old" }).waitFor();
    assert.equal(await page.locator("main:visible").count(), 1);
  });
}
