// One first visit on a sideways phone's screen: Play, a walk, and then blocks that change.
import { openPage } from "../../tests/browser/harness.mjs";
import { readFrames, traceCategories } from "./frames.mjs";

const phone = { viewport: { width: 800, height: 360 } };

/** Runs in the page, from the press of Play on. */
async function play(button) {
  const { tiptoe } = window;
  const walkMs = 3200;
  const changes = 10;
  const framesUntil = (isDone) =>
    new Promise((resolve) => {
      // In a timer, so that it looks after the page has drawn.
      const look = () => (isDone() ? resolve() : wait());
      const wait = () => requestAnimationFrame(() => setTimeout(look));
      wait();
    });
  const during = (ms) => {
    const endMs = performance.now() + ms;
    return framesUntil(() => performance.now() >= endMs);
  };
  const isDrawn = () => tiptoe.stats().pendingMeshes === 0;
  const hold = (code, type) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));

  const pressedMs = await new Promise((resolve) =>
    button.addEventListener("pointerdown", ({ timeStamp }) => resolve(timeStamp)),
  );
  const mark = (name) => performance.mark(name).startTime - pressedMs;
  await framesUntil(() => tiptoe.stats()?.triangles > 0 && tiptoe.world().revision > 0);
  const firstFrameMs = mark("first frame");
  let wholeMapMs = firstFrameMs;
  for (let revision; revision !== tiptoe.world().revision && tiptoe.snapshot().tick < 100;) {
    await framesUntil(isDrawn);
    wholeMapMs = performance.now() - pressedMs;
    revision = tiptoe.world().revision;
    await during(120);
  }
  mark("whole map");

  for (const key of ["KeyW", "KeyA", "KeyS", "KeyD"]) {
    hold(key, "keydown");
    await during(walkMs / 4);
    hold(key, "keyup");
  }
  mark("played");

  // As a packet does it, and where four chunks meet, which all must be meshed again.
  const { position } = tiptoe.frame().players.at(0) ?? tiptoe.frame().guards[0];
  const { min, max } = tiptoe.world().bounds;
  const corner = (axis) =>
    Math.max(min[axis], Math.min(max[axis], Math.round(position[axis] / 16) * 16));
  const cell = { x: corner("x"), y: Math.max(min.y, Math.floor(position.y)), z: corner("z") };
  for (let change = 0; change < changes; ++change) {
    tiptoe.world().put(cell, 1 + (change % 2));
    await during(80);
  }
  await framesUntil(isDrawn);
  mark("changed");
  return { game: tiptoe.game().name, firstFrameMs, wholeMapMs };
}

export async function visit(browser, url, slowdown) {
  const page = await openPage(browser, null, phone);
  await page.goto(url, { waitUntil: "networkidle" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await browser.startTracing(page, { categories: traceCategories });
  const button = await page.getByRole("button", { name: "Play", exact: true }).elementHandle();
  const [times] = await Promise.all([button.evaluate(play), button.click()]);
  const between = readFrames(await browser.stopTracing());
  await page.context().close();
  return {
    ...times,
    arriving: between("first frame", "whole map"),
    playing: between("whole map", "played"),
    changing: between("played", "changed"),
  };
}
