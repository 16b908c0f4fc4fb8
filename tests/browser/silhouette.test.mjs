// A player in a shut red box: any other colour inside the box's outline has come through it.
import { test } from "node:test";
import { until } from "./harness.mjs";
import { stage, yards } from "./playing.mjs";

const nap = yards["games/nap.json"];
const box = { from: [-2, -1, -15], to: [2, 3, -11], block: "red", hollow: true };
const boxed = {
  ...nap,
  map: {
    ...nap.map,
    palette: { red: { like: "stone", texture: "plain", color: "#ff0000" } },
    fills: [nap.map.fills[0], box],
    objectives: [[12.5, 0, 12.5]],
  },
};
const world = stage({ config: { "games/boxed.json": boxed } });

/** Runs in the page: counts the pixels that are not red but have red on all four sides. */
async function countPixelsInsideRed() {
  await new Promise(requestAnimationFrame);
  const gl = document.getElementById("view").getContext("webgl2");
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const isRed = (at) => pixels[at * 4] > 3 * Math.max(pixels[at * 4 + 1], pixels[at * 4 + 2]);
  const reach = Array.from({ length: 20 }, (_, index) => index + 1);
  const meetsRed = (at, step) => reach.some((far) => isRed(at + far * step));
  const counts = { red: 0, inside: 0 };
  for (let at = 0; at < width * height; ++at) {
    if (isRed(at)) ++counts.red;
    else if ([1, -1, width, -width].every((step) => meetsRed(at, step))) ++counts.inside;
  }
  return counts;
}

/** Runs in the page: from now on nothing is drawn where something else is nearer. */
function hideWhatIsBehind() {
  const gl = document.getElementById("view").getContext("webgl2");
  const depthFunc = gl.depthFunc.bind(gl);
  gl.depthFunc = (test) => depthFunc(test === gl.GREATER ? gl.NEVER : test);
}

test("a player behind cover shows as a silhouette", async (t) => {
  // The renderer goes no lower than this ratio, so the counts stay comparable.
  const page = await world.page(t, { framesPerSecond: "all", deviceScaleFactor: 0.75 });
  await world.enter(page, "boxed");
  const counts = () => page.evaluate(countPixelsInsideRed);
  const shown = await until(async () => {
    const { red, inside } = await counts();
    return red > 100 && inside > 10 && inside;
  }, "a shape inside the box");
  await page.evaluate(hideWhatIsBehind);
  await until(async () => (await counts()).inside < shown / 2, "that shape to go");
});
