import assert from "node:assert/strict";
import { test } from "node:test";
import { QualityGovernor } from "../../client/src/render/quality";

/** A phone whose screen has three pixels to a CSS pixel. */
class Device {
  ratio = 0;
  changes = 0;
  private readonly governor = new QualityGovernor();
  private nowMs = 0;

  run(seconds: number, frameMsAt: (ratio: number) => number): number {
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs;) {
      const ratio = this.governor.pixelRatioAt(this.nowMs, 3);
      this.changes += Number(ratio !== this.ratio);
      this.ratio = ratio;
      this.nowMs += frameMsAt(ratio);
    }
    return this.ratio;
  }
}

test("a fast device keeps the best quality, even when it saves power or its tab was hidden", () => {
  const device = new Device();
  device.run(10, () => 16.7);
  device.run(60, () => 33.4);
  assert.equal(
    device.run(600, () => 30_000),
    2,
  );
  assert.equal(device.changes, 1);
});

test("a slow device drops only as far as it needs to", () => {
  assert.equal(
    new Device().run(10, (ratio) => 22 * ratio ** 2),
    1.25,
  );
  assert.equal(
    new Device().run(30, () => 400),
    0.75,
  );
});

test("quality comes back after a slow spell", () => {
  const device = new Device();
  assert.ok(device.run(2, () => 80) < 2);
  assert.equal(
    device.run(60, () => 16.7),
    2,
  );
});

test("a device on the edge between two qualities soon stops flickering between them", () => {
  const device = new Device();
  device.run(600, (ratio) => (ratio > 1.5 ? 50 : 16.7));
  assert.ok(device.changes < 16, `${device.changes} changes`);
});
