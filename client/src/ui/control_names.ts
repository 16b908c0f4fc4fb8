import type { Action, Device } from "../controls/intent";
import { phrase, t } from "../language/language";
import type { Stage } from "../world/stage";

export type ControlNames = Record<Action | "move" | "throw" | "guess" | "restart", string>;

const controlNames: Record<Device, ControlNames> = {
  keyboard: {
    move: "WASD",
    jump: phrase("Space"),
    sprint: phrase("Shift"),
    crouch: "C",
    interact: "E",
    ping: "Q",
    throw: phrase("Click a spot"),
    guess: phrase("Click a block"),
    restart: "R",
  },
  touch: {
    move: phrase("the stick"),
    jump: phrase("Jump"),
    sprint: phrase("Sprint"),
    crouch: phrase("Crouch"),
    interact: phrase("Use"),
    ping: phrase("Ping"),
    throw: phrase("Touch a spot"),
    guess: phrase("Tap a block"),
    restart: "↻",
  },
  gamepad: {
    move: phrase("the left stick"),
    jump: "A",
    sprint: "RB",
    crouch: "B",
    interact: "X",
    ping: "Y",
    throw: phrase("Right stick and RT"),
    guess: phrase("Right stick and RT"),
    restart: "Back",
  },
};

/** In the player's language. */
export function controlNamesOf(device: Device, deed?: string): ControlNames {
  const translated = Object.entries(controlNames[device]).map(([control, name]) => [
    control,
    t(name),
  ]);
  // A touch button goes by what it says, which depends on the role.
  return {
    ...Object.fromEntries(translated),
    ...(device === "touch" && deed && { interact: deed }),
  };
}

/** Whether an action does anything in this game. */
export function gameHas(action: Action, stage: Stage, cageSeconds = 0): boolean {
  if (stage.role?.controls === "gaze") return action === "interact";
  const { player, objectiveSeconds, devices = [], script } = stage;
  const handles = devices.filter(({ kind }) => kind === "lever" || kind === "light");
  const strengths = {
    jump: player.jumpHeight,
    sprint: player.sprintSpeed,
    crouch: player.crouchSpeed,
    interact: script ? 1 : objectiveSeconds + handles.length + cageSeconds,
    ping: 1,
  };
  return strengths[action] > 0;
}

/** Names the keys by what is printed on this keyboard, where the browser will tell. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  const names = controlNames.keyboard;
  for (const control of ["move", "crouch", "interact", "ping"] as const) {
    const printed = (letter: string) => layout?.get(`Key${letter}`)?.toUpperCase() ?? letter;
    names[control] = names[control].replace(/[A-Z]/g, printed);
  }
}
