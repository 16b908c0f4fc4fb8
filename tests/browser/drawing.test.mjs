// What the renderer asks of the browser, in the shipped clearing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.mjs";
import { stage } from "./playing.mjs";

const world = stage();

/** Runs in the page: counts the calls that reach WebGL between one display frame and the next. */
function countDrawCalls() {
  let calls = 0;
  const context = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(context)) {
    if (!/^draw(Range)?(Arrays|Elements)/.test(name)) continue;
    const draw = context[name];
    context[name] = function (...args) {
      ++calls;
      return draw.apply(this, args);
    };
  }
  window.callsByFrame = [];
  const note = () => {
    window.callsByFrame.push(calls);
    calls = 0;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

function whollyDrawn(page) {
  const drawn = () => window.tiptoe.stats().triangles > 0 && !window.tiptoe.stats().pendingMeshes;
  return until(() => page.evaluate(drawn), "the whole map to be drawn");
}

test("the clearing draws in under 100 calls, with its cone and with no complaint", async (t) => {
  const page = await world.page(t, { framesPerSecond: "all" });
  const complaints = [];
  page.on("console", (message) => {
    if (/THREE|GL_INVALID|WebGL:/.test(message.text())) complaints.push(message.text());
  });
  await page.addInitScript(countDrawCalls);
  await world.enter(page, "azrael_sneak_easy");
  await whollyDrawn(page);
  await until(() => page.evaluate(() => window.tiptoe.frame().guards[0].pose === "calm"));
  const frames = await page.evaluate(() => window.callsByFrame.length);
  await until(() => page.evaluate((count) => window.callsByFrame.length > count + 3, frames));

  const calls = Math.max(
    ...(await page.evaluate((from) => window.callsByFrame.slice(from), frames)),
  );
  t.diagnostic(`${calls} draw calls`);
  assert.ok(calls > 5 && calls < 100);
  assert.deepEqual(complaints, []);
  assert.equal(await page.locator("[data-badge=marker]").count(), 1);
});

test("the resolution drops by itself when frames come slowly", async (t) => {
  const page = await world.page(t, { viewport: { width: 160, height: 120 }, deviceScaleFactor: 2 });
  await page.addInitScript(() => {
    window.requestAnimationFrame = (callback) => setTimeout(callback, 80);
  });
  await world.enter(page, "statues");
  await whollyDrawn(page);
  const drawnWidth = () => page.evaluate(() => document.getElementById("view").width);
  await until(async () => (await drawnWidth()) < 160, "fewer pixels than the page has");
});

test("a lost graphics context is told of, until the picture comes back", async (t) => {
  const page = await world.page(t, { framesPerSecond: "all" });
  await world.enter(page, "vault");
  await whollyDrawn(page);
  const notices = await page.evaluate(async () => {
    const notice = () => document.getElementById("picture-notice").textContent;
    const canvas = document.getElementById("view");
    const next = (type) => new Promise((done) => canvas.addEventListener(type, done));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    const meanwhile = notice();
    setTimeout(() => control.restoreContext());
    await next("webglcontextrestored");
    return { meanwhile, after: notice() };
  });
  assert.match(notices.meanwhile, /dropped the picture/);
  assert.equal(notices.after, "");
  // This pixel is on the pale floor, which is far redder than a failed draw or the bare sky.
  const brightness = () =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const gl = document.getElementById("view").getContext("webgl2");
        const pixel = new Uint8Array(4);
        const place = window.tiptoe.shot().project({ x: 0, y: 0, z: 45 });
        const scale = gl.drawingBufferWidth / innerWidth;
        const [x, y] = [place.x * scale, (innerHeight - place.y) * scale];
        gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        done(pixel[0]);
      });
    });
  await until(async () => (await page.evaluate(brightness)) > 150, "the floor to be drawn again");
});

test("no shader has a flat varying, which is slow on Apple's devices", async (t) => {
  const page = await world.page(t, { framesPerSecond: 10 });
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    window.shaders = [];
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      window.shaders.push(source);
      shaderSource.call(this, shader, source);
    };
  });
  await world.enter(page, "azrael_sneak_easy");
  await whollyDrawn(page);
  const shaders = (await page.evaluate(() => window.shaders)).join("\n");
  assert.ok(shaders.includes("sampler2DArray patterns"), "the terrain's is among them");
  assert.deepEqual(shaders.match(/\bflat\s+(varying|in|out)\b.*/g), null);
});
