export const actions = ["jump", "sprint", "crouch", "interact", "ping"] as const;
export type Action = (typeof actions)[number];

/** A direction on the screen, no longer than 1. */
export interface Stick {
  right: number;
  up: number;
}

/** What the player's hands are doing, before the camera gives it a meaning. */
export interface Intent extends Stick {
  held: ReadonlySet<Action>;
}

export type Device = "keyboard" | "touch" | "gamepad";

export const usualSlack = 0.2;

/** A stick's tilt, with the slack round its centre taken out and the rest spread over 0 to 1. */
export function withoutSlack(right: number, up: number, slack = usualSlack): Stick {
  const full = 0.9;
  const tilt = Math.hypot(right, up);
  if (tilt <= slack) return { right: 0, up: 0 };
  const scale = Math.min(1, (tilt - slack) / (full - slack)) / tilt;
  return { right: right * scale, up: up * scale };
}

export function isIdle(intent: Intent): boolean {
  return intent.right === 0 && intent.up === 0 && intent.held.size === 0;
}

/** Several devices as one. */
export function combine(intents: readonly Intent[]): Intent {
  const right = intents.reduce((sum, intent) => sum + intent.right, 0);
  const up = intents.reduce((sum, intent) => sum + intent.up, 0);
  const length = Math.max(1, Math.hypot(right, up));
  const held = new Set(intents.flatMap((intent) => [...intent.held]));
  return { right: right / length, up: up / length, held };
}
