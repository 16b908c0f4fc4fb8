import assert from "node:assert/strict";
import { test } from "node:test";
import type { Frame } from "../../client/src/render/frame";
import { distanceBetween, wayBetween, yawOf, type Vec3 } from "../../client/src/world/geometry";
import { guardSpeed, SimulatedLink, tickMs } from "./simulated_link";
import { walker } from "./walking";

const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
const stridePerFrame = walker.walkSpeed * 0.016;

const feet = (frame: Frame) => frame.players[0].position;

function changes(frames: Frame[], pointOf: (frame: Frame) => Vec3): Vec3[] {
  return frames.slice(1).map((frame, at) => wayBetween(pointOf(frames[at]), pointOf(frame)));
}

function settled(seed: number): { link: SimulatedLink; last: Frame } {
  const link = new SimulatedLink(seed);
  return { link, last: link.run(1600).at(-1)! };
}

test("a key answers on the next frame, whenever in a tick it goes down", () => {
  for (let waitedFrames = 0; waitedFrames < 25; ++waitedFrames) {
    const { link, last } = settled(1);
    link.run(16 * waitedFrames);
    link.press(0, 1);
    const [next] = link.run(16);
    assert.ok(Math.abs(feet(next).z - feet(last).z - stridePerFrame) < 0.002);
    assert.equal(next.players[0].moving, true);
  }
});

test("nothing rubber-bands through starts and stops, and the server ends where the client did", () => {
  for (const seed of seeds) {
    const { link, last } = settled(seed);
    const frames = [last];
    for (const heldMs of [700, 13, 333, 1021, 49]) {
      link.press(0, 1);
      frames.push(...link.run(heldMs));
      link.press(0, 0);
      frames.push(...link.run(371));
    }
    for (const { z } of changes(frames, feet)) {
      assert.ok(z > -0.002 && z < stridePerFrame + 0.002, `seed ${seed} moved ${z} in a frame`);
    }
    assert.ok(feet(frames.at(-1)!).z - feet(last).z > 9);
    assert.ok(distanceBetween(feet(link.run(500).at(-1)!), link.server.body.position) < 1e-9);
  }
});

test("a change of speed under way is followed exactly, with no correction to help", () => {
  for (const seed of seeds) {
    const { link, last } = settled(seed);
    link.server.correctsEachSecond = false;
    link.press(0, 1);
    for (const speed of [1.37, 0, 0.6]) {
      link.run(500);
      link.server.speed = speed;
    }
    link.run(500);
    link.press(0, 0);
    const end = feet(link.run(4000).at(-1)!);
    assert.ok(end.z - feet(last).z > 4);
    assert.ok(distanceBetween(end, link.server.body.position) < 1e-9, `seed ${seed}`);
  }
});

test("the camera moves on every display frame, and never backwards", () => {
  for (const seed of seeds) {
    const { link } = settled(seed);
    link.press(0, 1);
    link.run(500);
    for (const { y, z } of changes(link.run(6000), (frame) => frame.camera.position)) {
      assert.ok(y > 0 && z > 0, `seed ${seed} moved it by ${y}, ${z}`);
    }
  }
});

test("a guard glides at an even pace, less than a quarter of a second in the past", () => {
  for (const seed of seeds) {
    const frames = settled(seed).link.run(8000);
    for (const { x } of changes(frames, (frame) => frame.guards[0].position)) {
      assert.ok(Math.abs(x / (guardSpeed * 0.016) - 1) < 0.16, `seed ${seed} moved him ${x}`);
    }
    const { timeSeconds, guards } = frames.at(-1)!;
    assert.ok(timeSeconds - guards[0].position.x / guardSpeed < 0.25);
  }
});

test("a walker sends one input a tick at any frame rate", () => {
  for (const frameMs of [7, 16, 250, Infinity]) {
    const { link } = settled(1);
    const before = link.stepsSent;
    link.frameMs = frameMs;
    link.press(0, 1);
    link.run(10_000);
    assert.ok(Math.abs(link.stepsSent - before - 10_000 / tickMs) <= 1);
  }
});

test("a player who keeps still says so once, and then sends nothing", () => {
  const { link } = settled(1);
  link.press(0, 1);
  link.run(500);
  link.press(0, 0);
  link.run(200);
  const { stepsSent, restsSent } = link;
  link.run(10_000);
  assert.deepEqual([link.stepsSent, link.restsSent, restsSent], [stepsSent, 2, 2]);
});

test("the clock runs evenly through a lull, and a guard who then sets off does not jump", () => {
  for (const seed of seeds) {
    const { link } = settled(seed);
    link.server.guardWalks = false;
    const lull = link.run(3300 + 50 * seed);
    link.server.guardWalks = true;
    const frames = [...lull, ...link.run(1000)];
    frames.slice(1).forEach((frame, at) => {
      const pace = ((frame.tick! - frames[at].tick!) * tickMs) / 16;
      assert.ok(Math.abs(pace - 1) < 0.16, `seed ${seed} ran at ${pace} in frame ${at}`);
    });
    const strides = changes(frames, (frame) => frame.guards[0].position).map(({ x }) => x);
    assert.ok(Math.max(...strides) < guardSpeed * 0.016 * 1.16);
    assert.ok(strides.slice(40, lull.length).every((stride) => stride === 0));
  }
});

test("a correction is eased in, not jumped to", () => {
  const { link, last } = settled(1);
  link.server.shove({ ...feet(last), x: feet(last).x + 1 });
  const frames = link.run(1500);
  assert.ok(Math.max(...changes(frames, feet).map(({ x }) => Math.abs(x))) < 0.15);
  assert.ok(distanceBetween(feet(frames.at(-1)!), link.server.body.position) < 0.001);
});

test("a catch cuts the player and the camera in one frame, and inputs in flight do not undo it", () => {
  for (const seed of seeds) {
    const { link } = settled(seed);
    link.press(0, 1);
    link.run(1000);
    link.server.teleport({ x: 60.5, y: 0, z: 0.5 });
    link.press(0, 0);
    const frames = link.run(1000);
    const cut = frames.findIndex((frame) => feet(frame).x > 1);
    assert.ok(cut > 0);
    assert.ok(frames[cut - 1].camera.position.x < 1);
    for (const frame of frames.slice(cut)) {
      assert.deepEqual(feet(frame), { x: 60.5, y: 0, z: 0.5 });
      assert.equal(frame.camera.position.x, 60.5 * 1.35);
    }
  }
});

test("a camera cut does not redirect a held key, but the next press follows the new camera", () => {
  const { link } = settled(1);
  const heading = (frames: Frame[]) => yawOf(wayBetween(feet(frames[0]), feet(frames.at(-1)!)));
  link.press(0, 1);
  const before = heading(link.run(800));
  link.server.teleport({ x: 60.5, y: 0, z: 0.5 });
  link.run(300);
  assert.ok(Math.abs(heading(link.run(500)) - before) < 0.5);
  link.press(0, 0);
  link.press(0, 1);
  assert.ok(Math.abs(heading(link.run(500)) - 90) < 5);
});

test("a held key walks a straight line while the camera circles", () => {
  const { link, last } = settled(1);
  link.press(1, 0);
  const frames = link.run(8000);
  const headings = changes([last, frames[100], frames[300], frames.at(-1)!], feet).map(yawOf);
  assert.ok(Math.max(...headings) - Math.min(...headings) < 0.1);
  const cameraYaw = ({ camera }: Frame) => yawOf(wayBetween(camera.position, camera.facing));
  assert.ok(Math.abs(cameraYaw(frames.at(-1)!) - cameraYaw(last)) > 30);
});

test("a tab that was hidden shows the present, not a backlog", () => {
  const { link } = settled(1);
  link.frameMs = Infinity;
  link.run(30_000);
  link.frameMs = 16;
  const [{ timeSeconds, guards }] = link.run(16);
  assert.ok(timeSeconds - guards[0].position.x / guardSpeed < 0.25);
});

test("on a dead link the player stops after two seconds, and play goes on when it is back", () => {
  const { link, last } = settled(1);
  link.stalled = true;
  link.press(0, 1);
  const stopped = feet(link.run(6000).at(-1)!);
  assert.ok(stopped.z - feet(last).z <= 2 * walker.walkSpeed);
  link.stalled = false;
  const { timeSeconds, guards, players } = link.run(4000).at(-1)!;
  assert.ok(players[0].position.z > stopped.z + 10);
  assert.ok(timeSeconds - guards[0].position.x / guardSpeed < 0.3);
});
