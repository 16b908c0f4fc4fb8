import assert from "node:assert/strict";
import { test } from "node:test";
import { padIntent } from "../../client/src/controls/gamepad";
import { combine, isIdle, type Intent } from "../../client/src/controls/intent";
import { Keyboard } from "../../client/src/controls/keyboard";
import { Steering } from "../../client/src/controls/steering";
import { noInput } from "../../client/src/motion/movement";
import { StepSampler } from "../../client/src/net/step_sampler";

function pad(axes: number[], ...pressed: number[]) {
  return {
    axes,
    buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) })),
  };
}

function moveOf(intent: Intent, cameraYawDeg: number): number[] {
  const { moveX, moveZ } = new Steering().inputFor(intent, cameraYawDeg);
  return [moveX, moveZ].map((part) => Math.round(part * 1000) / 1000 + 0);
}

function keys(...codes: string[]): Intent {
  const keyboard = new Keyboard();
  for (const code of codes) keyboard.press(code);
  return combine([keyboard.intent()]);
}

test("keys move relative to the camera", () => {
  assert.deepEqual(moveOf(keys("KeyW"), 0), [0, 1]);
  assert.deepEqual(moveOf(keys("KeyD"), 0), [-1, 0]);
  assert.deepEqual(moveOf(keys("ArrowUp"), 90), [-1, 0]);
  assert.deepEqual(moveOf(keys("ArrowRight"), 180), [1, 0]);
});

test("a diagonal is no faster, and opposite keys cancel", () => {
  assert.deepEqual(moveOf(keys("KeyW", "KeyA"), 0), [0.707, 0.707]);
  assert.deepEqual(moveOf(keys("KeyW", "KeyS"), 0), [0, 0]);
});

test("of two keys for one action, releasing one keeps it held", () => {
  const keyboard = new Keyboard();
  keyboard.press("ShiftLeft");
  keyboard.press("ShiftRight");
  keyboard.release("ShiftLeft");
  assert.deepEqual([...keyboard.intent().held], ["sprint"]);
});

test("a worn stick at (0.12, -0.08) does not move the player", () => {
  assert.ok(isIdle(padIntent(pad([0.12, -0.08]))));
});

test("a stick grows from nothing at its slack to full speed before its rim", () => {
  assert.ok(padIntent(pad([0, -0.21])).up < 0.02);
  assert.ok(padIntent(pad([0, -0.95])).up > 0.999);
});

test("a gamepad's cross and buttons work, and one with none is idle", () => {
  assert.deepEqual(padIntent(pad([0, 0], 15, 0, 2)), {
    right: 1,
    up: 0,
    held: new Set(["jump", "interact"]),
  });
  assert.ok(isIdle(padIntent({ axes: [], buttons: [] })));
});

test("a tap between two ticks is sent", () => {
  const sampler = new StepSampler(50, 0);
  sampler.advance(10);
  sampler.hold({ ...noInput, moveX: 1, jump: true });
  sampler.advance(35);
  sampler.hold(noInput);
  assert.deepEqual(sampler.advance(101), [{ ...noInput, moveX: 0.5, jump: true }, noInput]);
});

test("a frozen page makes up for a few ticks at most", () => {
  assert.equal(new StepSampler(50, 0).advance(60_000).length, 3);
});
