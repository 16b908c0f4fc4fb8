// Starts `tiptoe edit`, and moves a builder's mouse.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { program, until } from "./harness.mjs";

/** On a folder that does not exist yet. */
export async function startEditor() {
  const parent = mkdtempSync(join(tmpdir(), "tiptoe-editor-"));
  const folder = join(parent, "config");
  const child = spawn(program, ["edit", folder], { stdio: ["ignore", "pipe", "inherit"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close");
  const [firstLine] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const url = /http:\S+/.exec(firstLine)?.[0];
  assert.ok(url, "the editor did not start");
  return {
    url,
    folder,
    read: (file) => readFileSync(join(folder, file), "utf8"),
    async stop() {
      kill();
      await closed;
      process.off("exit", kill);
      rmSync(parent, { recursive: true, force: true });
    },
  };
}

/** Until a level is open, the server has answered every change, and its pins have been drawn. */
export async function settled(page) {
  await page.waitForFunction(
    () => window.tiptoeEditor?.() && !window.tiptoeEditor().level.isBusy,
    null,
    { polling: 20 },
  );
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Until the picture has all its terrain and shadows. */
export async function drawn(page) {
  await settled(page);
  await until(() => page.evaluate(() => window.tiptoeEditor().view.isComplete), "the picture");
}

/** Where a point of the level is on the page. */
function onPage(page, [x, y, z]) {
  return page.evaluate(
    (point) => {
      const { shot, canvas } = window.tiptoeEditor().view;
      const [at, box] = [shot.project(point), canvas.getBoundingClientRect()];
      return [box.left + at.x, box.top + at.y];
    },
    { x, y, z },
  );
}

export async function pointAt(page, point) {
  await page.mouse.move(...(await onPage(page, point)));
}

/** With one point it is a click. */
export async function drag(page, ...points) {
  await pointAt(page, points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await pointAt(page, point);
  await page.mouse.up();
  await settled(page);
}

/** By a pin's name, from the place that it is pinned to. */
export async function dragPin(page, name, from, to) {
  const { x, y, width, height } = await page.getByLabel(name, { exact: true }).boundingBox();
  const [start, end] = [await onPage(page, from), await onPage(page, to)];
  const grip = [x + width / 2, y + height / 2];
  await page.mouse.move(...grip);
  await page.mouse.down();
  await page.mouse.move(...grip.map((value, axis) => value + end[axis] - start[axis]));
  await page.mouse.up();
  await settled(page);
}

export function blockAt(page, cell) {
  return page.evaluate((at) => window.tiptoeEditor().level.world.typeAt(...at).name, cell);
}
