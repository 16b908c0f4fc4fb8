import { preferences } from "../ui/storage";
import { actions, usualSlack, withoutSlack, type Action, type Intent, type Stick } from "./intent";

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
const throwButton = 7;
const callButton = 11;
export const cross = { up: 12, down: 13, left: 14, right: 15 };

export const deadZones = [0.05, 0.1, usualSlack, 0.3, 0.4, 0.5];

/** What the player has chosen, which the browser keeps. */
export const padChoices = {
  deadZone: () =>
    deadZones.find((zone) => String(zone) === preferences.get("deadZone")) ?? usualSlack,
  setDeadZone: (zone: number) => preferences.set("deadZone", String(zone)),
  /** The id of a device with no standard mapping that is to be read as if it had it. */
  otherDevice: () => preferences.get("otherDevice"),
  setOtherDevice: (id: string) => preferences.set("otherDevice", id),
};

/** The right stick, while it is tilted. */
export function padAim(pad: Pad): Stick | null {
  const stick = withoutSlack(pad.axes[2] ?? 0, -(pad.axes[3] ?? 0), padChoices.deadZone());
  return stick.right === 0 && stick.up === 0 ? null : stick;
}

export function holdsThrow(pad: Pad): boolean {
  return pad.buttons[throwButton]?.pressed ?? false;
}

/** While the right stick is pressed in, the buttons make calls and do nothing else. */
export function isCalling(pad: Pad): boolean {
  return pad.buttons[callButton]?.pressed ?? false;
}

/** In a game with throwing, the trigger does not sprint while the right stick aims. */
export function padIntent(pad: Pad, canThrow = false): Intent {
  const taken = canThrow && padAim(pad) ? throwButton : null;
  const pressed = (index: number) =>
    index !== taken && !isCalling(pad) && (pad.buttons[index]?.pressed ?? false);
  const stick = withoutSlack(pad.axes[0] ?? 0, -(pad.axes[1] ?? 0), padChoices.deadZone());
  return {
    right: stick.right + Number(pressed(cross.right)) - Number(pressed(cross.left)),
    up: stick.up + Number(pressed(cross.up)) - Number(pressed(cross.down)),
    held: new Set(actions.filter((action) => actionButtons[action].some(pressed))),
  };
}

let hasMetDevice = false;

/** Asking for pads is slow on a phone, so `connectedPads` gives none until this has met a device. */
export function onFirstDevice(then: () => void): void {
  const meet = () => {
    hasMetDevice = true;
    then();
  };
  // One may have made itself known while the page was loading.
  if (connectedDevices().length > 0) meet();
  else addEventListener("gamepadconnected", meet, { once: true });
}

/** Pedals, throttles and even some keyboards are listed too, and their axes can rest anywhere. */
export function connectedPads(): Pad[] {
  if (!hasMetDevice) return [];
  const other = padChoices.otherDevice();
  return connectedDevices().filter(
    ({ mapping, id }) => mapping === "standard" || (other !== "" && id === other),
  );
}

export function connectedDevices(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // Some browsers withhold gamepads over plain HTTP, or in a frame.
  }
}
