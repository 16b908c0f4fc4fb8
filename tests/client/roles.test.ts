// Games with roles: a seat's own stage, a played guard, pointing, and players who come and go.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sounds } from "../../client/src/audio/sounds";
import { callOfKey, callOfPad } from "../../client/src/controls/calls";
import { padIntent } from "../../client/src/controls/gamepad";
import type { Action } from "../../client/src/controls/intent";
import { GazeDriver } from "../../client/src/net/gaze_driver";
import type { StepPacket } from "../../client/src/net/step_sender";
import { buttons } from "../../client/src/protocol/packets";
import type { Snapshot } from "../../client/src/protocol/snapshot";
import { Presences } from "../../client/src/render/figures/presences";
import type { Frame, PlayerFrame } from "../../client/src/render/frame";
import { clamp } from "../../client/src/render/numbers";
import { isRival, withArrivals } from "../../client/src/view/roles";
import { turnBetween, yawOf } from "../../client/src/world/geometry";
import { blockSize, targetAlong, targetStandingAt } from "../../client/src/world/pointing";
import { boxWorld } from "./walking";

const at = (x: number, y: number, z: number) => ({ x, y, z });
const tickMs = 50;

/** A head that turns at 90 degrees a second, on a link that takes three ticks there and back. */
class PlayedHead {
  yawDeg = 0;
  readonly steps: StepPacket[] = [];
  readonly driver = new GazeDriver(
    tickMs,
    {
      sendStep: (step) => {
        this.isResting = false;
        return this.steps.push(step);
      },
      rest: () => void (this.isResting = true),
    },
    this.snapshot(),
    0,
  );
  private nowMs = 0;
  private isResting = false;

  hold(right: number, seconds: number, ...held: Action[]): void {
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs; this.nowMs += 10) {
      if (this.nowMs % tickMs === 0) this.tick();
      this.driver.control({ right, up: 0, held: new Set(held) }, this.nowMs);
    }
  }

  private tick(): void {
    if (this.isResting) this.steps.push(this.steps.at(-1)!);
    const { moveX: x = 0, moveZ: z = 0 } = this.steps.at(-3) ?? {};
    if (x !== 0 || z !== 0)
      this.yawDeg += clamp(turnBetween(this.yawDeg, yawOf(at(x, 0, z))), -4.5, 4.5);
    this.driver.follow(this.snapshot(), true);
  }

  private snapshot(): Snapshot {
    const guards = [{ position: at(0, 0, 0), yawDeg: this.yawDeg }];
    return { seat: 0, players: [], guards } as unknown as Snapshot;
  }
}

test("a held key turns the head at its full speed, and it stops soon after the key", () => {
  const head = new PlayedHead();
  head.hold(1, 1);
  const before = head.yawDeg;
  head.hold(1, 4);
  assert.equal(head.yawDeg - before, 360);
  head.hold(0, 2);
  assert.ok(head.yawDeg - before - 360 <= 4 * 4.5);
});

test("a slight tilt turns the head slowly", () => {
  const head = new PlayedHead();
  head.hold(-0.25, 2);
  assert.ok(head.yawDeg < -20 && head.yawDeg > -31, String(head.yawDeg));
});

test("a clicked spot is turned to, and then only the nap is sent", () => {
  const head = new PlayedHead();
  head.driver.lookAt(at(10, 0, -10));
  head.hold(0, 3, "interact", "jump");
  assert.ok(Math.abs(head.yawDeg + 135) < 1, String(head.yawDeg));
  const { moveX, moveZ, buttons: pressed } = head.steps[head.steps.length - 1];
  assert.deepEqual([moveX, moveZ, pressed], [0, 0, buttons.interact]);
});

test("a pointer takes the nearer of a block and a body", () => {
  const world = boxWorld(20, [{ at: [0, 3, 0], block: "stone" }]);
  const down = { from: at(0.5, 9, 0.5), to: at(0.5, -9, 0.5) };
  const [onIt, aside, under] = [at(0.7, 4, 0.5), at(2, 4, 0.5), at(0.5, 0, 0.5)].map((feet) =>
    targetStandingAt(feet, blockSize),
  );
  assert.deepEqual(targetAlong(world, down, [aside, under])?.middle, at(0.5, 3.5, 0.5));
  assert.equal(targetAlong(world, down, [aside, onIt]), onIt);
  assert.equal(targetAlong(world, { ...down, to: at(0.5, 20, 0.5) }, [onIt]), null);
});

function sharesOver(
  frames: Partial<PlayerFrame>[][],
  vanished: Parameters<Presences["advance"]>[0]["vanished"] = [],
) {
  const [presences, world] = [new Presences(), boxWorld(20, [])];
  return frames.map((players) => {
    const frame = { players } as unknown as Frame;
    return presences.advance({ frame, world, vanished, elapsedSeconds: 0.1 }).at(0)?.share;
  });
}

test("a rival fades in and out where they are, and a friend is there at once", () => {
  const rival = { seat: 1, rival: true, position: at(3.5, 0, 3.5) };
  assert.deepEqual(sharesOver([[rival], [rival], [], []]), [0.5, 1, 0.5, undefined]);
  assert.deepEqual(sharesOver([[{ ...rival, rival: false }], []]), [1, undefined]);
  const block = { position: at(3, 0, 3), block: 2 };
  assert.deepEqual(sharesOver([[{ ...rival, disguise: 2 }]], [block]), [1]);
});

test("a hider who walks off is shown as soon as the block goes, and is the seeker's rival", () => {
  const [seeker, hider] = [{ seat: 0 }, { seat: 1 }];
  const round = { seat: 0, outcome: "playing" };
  const now = { ...round, players: [seeker], standings: [{ role: 1 }, { role: 0 }] };
  const later = { players: [seeker, hider], standings: [{ role: 1 }, { role: 0, disguise: 2 }] };
  const shown = withArrivals(now as unknown as Snapshot, [later, later] as unknown as Snapshot[]);
  assert.deepEqual(shown, { ...round, ...later });
  assert.deepEqual([isRival(shown, 0), isRival(shown, 1)], [false, true]);
  assert.equal(isRival({ ...shown, outcome: "won" }, 1), false);
});

test("digits make calls, and so does the cross while the right stick is pressed in", () => {
  assert.deepEqual(["Digit1", "Numpad3", "Digit7"].map(callOfKey), [
    "wait",
    "over_here",
    undefined,
  ]);
  const pad = (...down: number[]) => ({
    axes: [],
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
  });
  assert.deepEqual([callOfPad(pad(12)), padIntent(pad(12)).up], [undefined, 1]);
  assert.deepEqual([callOfPad(pad(11, 12)), padIntent(pad(11, 12)).up], ["go", 0]);
});

test("a game file may replace each of the client's sounds, and no other", () => {
  const [list] = /sound_names = [^;]*/.exec(readFileSync("config/game/looks.hpp", "utf8")) ?? [""];
  const names = [...list.matchAll(/"(\w+)"/g)].map(([, name]) => name);
  assert.deepEqual(names.sort(), Object.keys(sounds).sort());
});
