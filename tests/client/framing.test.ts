import assert from "node:assert/strict";
import { test } from "node:test";
import { Matrix4, PerspectiveCamera, Vector3 } from "three";
import { Framer, maxFovDeg } from "../../client/src/render/framing";
import { aimCamera } from "../../client/src/render/lens";
import {
  contains,
  markerHeightPx,
  type Area,
  type Shot,
  type Viewport,
} from "../../client/src/render/shot";
import type { Recording } from "../../client/src/replay/recording";
import { frameAt } from "../../client/src/view/frames";
import { raised, type Vec3 } from "../../client/src/world/geometry";
import { recordingOf } from "./simulate";

const wide = { width: 1280, height: 720 };
const upright = { width: 360, height: 640 };

/** Asks the camera that the scene is really drawn with. */
function pixelOf(shot: Shot, point: Vec3) {
  const camera = new PerspectiveCamera();
  aimCamera(camera, shot);
  const toView = new Matrix4().compose(camera.position, camera.quaternion, camera.scale).invert();
  const { x, y, z } = new Vector3()
    .copy(point)
    .applyMatrix4(toView)
    .applyMatrix4(camera.projectionMatrix);
  const { width, height } = shot.viewport;
  const inFrame = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
  return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height, inFrame };
}

function shotsOf({ game, world, snapshots }: Recording, viewport: Viewport, clear?: Area) {
  const framer = new Framer();
  return snapshots.map((snapshot, index) => {
    const viewpoint = { timeSeconds: 0, focusSeat: 0, bounds: world.bounds, nameOf: () => "" };
    const frame = frameAt({ before: snapshot, after: snapshot, share: 0 }, viewpoint);
    const shot = framer.shoot(
      game.stage,
      frame,
      viewport,
      index ? 1 / game.tickRate : Infinity,
      clear,
    );
    return { frame, shot, tick: `tick ${snapshot.tick}` };
  });
}

for (const viewport of [wide, upright]) {
  const size = `${viewport.width} by ${viewport.height}`;

  test(`at ${size}, a winning run keeps the player, the cat and the rope in sight`, async (t) => {
    const recording = await recordingOf("tests/scenarios/clearing_win.json");
    assert.equal(recording.snapshots.at(-1)?.outcome, "won");
    const { player, sight, objectives } = recording.game.stage;
    const rope = { ticks: 0, inFrame: 0 };
    for (const { frame, shot, tick } of shotsOf(recording, viewport)) {
      const feet = frame.players[0].position;
      const cat = frame.guards[0].position;
      assert.ok(shot.fovDeg <= maxFovDeg + 1e-9, tick);
      for (const point of [
        feet,
        raised(feet, player.height),
        cat,
        raised(cat, 2 * sight.eyeHeight),
      ]) {
        assert.ok(pixelOf(shot, point).inFrame, tick);
      }
      const markerTop = shot.markerTip(feet, player.height).y - markerHeightPx;
      assert.ok(markerTop >= 0 && pixelOf(shot, feet).y - markerTop >= 24, tick);

      const active = objectives.at(frame.objectivesDone)?.position;
      if (!active) continue;
      const pointer = shot.pointerTo(active);
      rope.ticks += 1;
      rope.inFrame += Number(pixelOf(shot, active).inFrame);
      assert.ok(pointer !== null || pixelOf(shot, active).inFrame, tick);
      if (!pointer) continue;
      assert.ok(pointer.x > 0 && pointer.x < viewport.width, tick);
      assert.ok(pointer.y > 0 && pointer.y < viewport.height, tick);
    }
    t.diagnostic(`the rope is in the frame on ${rope.inFrame} of ${rope.ticks} ticks`);
    if (viewport === wide) assert.ok(rope.inFrame >= 0.9 * rope.ticks);
  });

  test(`at ${size}, both of two cats are in the frame from all round them`, async () => {
    for (const [x, z] of [
      [0, -42],
      [-25, -25],
      [-43, 0],
      [-24, 33],
      [0, 22],
      [25, 33],
      [28, 0],
    ]) {
      const players = [{ position: [x + 0.5, 0, z + 0.5] }];
      const [{ frame, shot }] = shotsOf(
        await recordingOf({ game: "story_3", ticks: 1, players }),
        viewport,
      );
      assert.equal(frame.guards.length, 2);
      for (const { position } of [...frame.guards, ...frame.players]) {
        assert.ok(pixelOf(shot, raised(position, 2)).inFrame, `from ${x}, ${z}`);
      }
    }
  });

  test(`at ${size}, The Vault keeps the player in the frame`, async () => {
    const recording = await recordingOf("tests/scenarios/vault_route_at_once.json");
    for (const { frame, shot, tick } of shotsOf(recording, viewport)) {
      assert.ok(pixelOf(shot, frame.players[0].position).inFrame, tick);
    }
  });
}

test("a winning run keeps the player and the cat in whatever part the HUD leaves clear", async () => {
  const recording = await recordingOf("tests/scenarios/clearing_win.json");
  const { player, sight } = recording.game.stage;
  for (const [viewport, clear] of [
    [
      { width: 750, height: 342 },
      { left: 240, top: 60, right: 574, bottom: 276 },
    ],
    [
      { width: 320, height: 568 },
      { left: 8, top: 200, right: 312, bottom: 390 },
    ],
  ] as const) {
    for (const { frame, shot, tick } of shotsOf(recording, viewport, clear)) {
      const feet = frame.players[0].position;
      const face = raised(frame.guards[0].position, sight.eyeHeight);
      for (const point of [feet, raised(feet, player.height), face]) {
        assert.ok(contains(clear, pixelOf(shot, point)), tick);
      }
    }
  }
});

test("on a wide screen the whole of The Vault is in view, and badges sit on what they mark", async () => {
  const recording = await recordingOf({ game: "vault", ticks: 1 });
  const [{ shot }] = shotsOf(recording, wide);
  for (const corner of [-79, 79].flatMap((x) => [-59, 59].map((z) => ({ x, y: 0, z })))) {
    const [drawn, badge] = [pixelOf(shot, corner), shot.project(corner)];
    assert.ok(drawn.inFrame);
    assert.ok(Math.hypot(drawn.x - badge.x, drawn.y - badge.y) < 0.01);
  }
});

test("the pointer leads to an objective on either side, and to one behind the camera", async () => {
  const recording = await recordingOf({ game: "vault", ticks: 1 });
  const [{ shot }] = shotsOf(recording, wide);
  const angleTo = (x: number, z: number) => shot.pointerTo({ x, y: 0, z })?.angle ?? NaN;
  assert.ok(Math.cos(angleTo(900, 0)) > 0.99);
  assert.ok(Math.cos(angleTo(-900, 0)) < -0.99);
  assert.ok(Math.sin(angleTo(0, 900)) > 0.99);
  assert.equal(shot.pointerTo({ x: 0, y: 0, z: 0 }), null);
});
