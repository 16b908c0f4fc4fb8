import { callKinds, type CallKind } from "../protocol/packets";
import { cross, isCalling, type Pad } from "./gamepad";

const bumpers = { left: 4, right: 5 };
const callButtons: Record<CallKind, number> = {
  wait: cross.down,
  go: cross.up,
  over_here: cross.left,
  laugh: bumpers.left,
  cheer: cross.right,
  oops: bumpers.right,
};

/** The digits from 1, in the order of the calls. */
export function callOfKey(code: string): CallKind | undefined {
  return callKinds.find((_, at) => code === `Digit${at + 1}` || code === `Numpad${at + 1}`);
}

export function callOfPad(pad: Pad): CallKind | undefined {
  if (!isCalling(pad)) return undefined;
  return callKinds.find((call) => pad.buttons[callButtons[call]]?.pressed);
}
