import { actions, withoutSlack, type Action, type Intent } from "./intent";

/** The part of the browser's Gamepad that is read. */
export interface Pad {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

// Indices of the Gamepad API's standard mapping.
const actionButtons: Record<Action, readonly number[]> = {
  jump: [0],
  crouch: [1, 4, 6],
  interact: [2],
  ping: [3],
  sprint: [5, 7, 10],
};
const cross = { up: 12, down: 13, left: 14, right: 15 };

export function padIntent(pad: Pad): Intent {
  const pressed = (index: number) => pad.buttons[index]?.pressed ?? false;
  const stick = withoutSlack(pad.axes[0] ?? 0, -(pad.axes[1] ?? 0));
  return {
    right: stick.right + Number(pressed(cross.right)) - Number(pressed(cross.left)),
    up: stick.up + Number(pressed(cross.up)) - Number(pressed(cross.down)),
    held: new Set(actions.filter((action) => actionButtons[action].some(pressed))),
  };
}

export function connectedPads(): Pad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // Some browsers withhold gamepads over plain HTTP, or in a frame.
  }
}
