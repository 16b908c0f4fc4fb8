// A game's own guard and sounds, from its files to the screen and the speaker.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { until } from "./harness.mjs";
import { stage, yards } from "./playing.mjs";

const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const voxChunk = (kind, content) => joined(kind, words(content.length, 0), content);

/** One magenta voxel. */
const voxChunks = joined(
  voxChunk("SIZE", words(1, 1, 1)),
  voxChunk("XYZI", joined(words(1), [0, 0, 0, 1])),
  voxChunk("RGBA", words(...Array(256).fill(0xffff00ff))),
);
/** A quarter of a second of silence: one channel, 8 bits, 8,000 a second. */
const wave = joined(
  ...["RIFF", words(2036), "WAVEfmt ", words(16, 0x10001, 8000, 8000, 0x80001)],
  ...["data", words(2000), Buffer.alloc(2000, 128)],
);

const folder = mkdtempSync(join(tmpdir(), "tiptoe-looks-"));
after(() => rmSync(folder, { recursive: true }));
const looks = { guard: join(folder, "cube.vox"), sounds: { call_go: join(folder, "go.wav") } };
writeFileSync(
  looks.guard,
  joined("VOX ", words(150), "MAIN", words(0, voxChunks.length), voxChunks),
);
writeFileSync(looks.sounds.call_go, wave);

const world = stage({ config: { ...yards, "games/own.json": { extends: "nap", looks } } });

async function countMagentaPixels() {
  await new Promise(requestAnimationFrame);
  const gl = document.getElementById("view").getContext("webgl2");
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels.filter(
    (red, at) => at % 4 === 0 && red > 150 && pixels[at + 1] < 30 && pixels[at + 2] > 150,
  ).length;
}

function noteRecordingsPlayed() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (!this.loop) window.playedSeconds = this.buffer.duration;
    start.apply(this, times);
  };
}

test("a game's .vox file is its guard, and its sound file is played", async (t) => {
  const page = await world.page(t, { framesPerSecond: "all" });
  await page.addInitScript(noteRecordingsPlayed);
  await world.enter(page, "own");
  await until(async () => (await page.evaluate(countMagentaPixels)) > 100, "the guard's model");
  await until(async () => {
    await page.keyboard.press("Digit2");
    return Math.abs((await page.evaluate(() => window.playedSeconds)) - 0.25) < 0.01;
  }, "the game's own sound");
});
