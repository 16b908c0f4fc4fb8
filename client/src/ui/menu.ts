import { actions, type Device } from "../controls/intent";
import { gameText, phrase, t } from "../language/language";
import type { Game } from "../protocol/mirror";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { controlNamesOf, gameHas, type ControlNames } from "./control_names";
import { byId, el, setText } from "./dom";
import { interactText } from "./role";
import { openDialog } from "./screens";

type Room = Packet<"roomState">;

const purposes: ControlNames = {
  move: phrase("Move"),
  jump: phrase("Jump"),
  sprint: phrase("Sprint"),
  crouch: phrase("Crouch"),
  interact: phrase("Use, or hold at an objective"),
  ping: phrase("Point out a spot"),
  throw: phrase("Throw an acorn"),
  guess: phrase("Guess"),
  restart: phrase("Start again"),
};

const shortcuts: Record<Device, string[][]> = {
  keyboard: [
    [phrase("Esc"), phrase("Menu")],
    ["1–6", phrase("Call out")],
    ["I", phrase("Invite")],
    ["M", phrase("Mute")],
  ],
  gamepad: [
    [phrase("R3 and the cross"), phrase("Call out")],
    ["Start", phrase("Menu")],
  ],
  touch: [],
};

function purposeOf(
  control: keyof ControlNames,
  { script, role }: Game["stage"],
  deed: string,
): string {
  const gazes = role?.controls === "gaze";
  if (control === "move" && gazes) return t("Turn your head");
  return control === "interact" && (script || gazes) ? deed : t(purposes[control]);
}

/** `extras` are the controls that this game and this player have beyond the stage's. */
export function openMenu(
  game: Game,
  snapshot: Snapshot,
  cageSeconds: number,
  device: Device,
  extras: (keyof ControlNames)[],
): void {
  const deed = interactText(game.stage, snapshot);
  const controls = [
    "move" as const,
    ...actions.filter((action) => gameHas(action, game.stage, cageSeconds)),
  ];
  const moves = [...controls, ...extras].map((control) => [
    controlNamesOf(device, deed)[control],
    purposeOf(control, game.stage, deed),
  ]);
  const rows = [...moves, ...shortcuts[device].map((row) => row.map((text) => t(text)))].flatMap(
    ([key, purpose]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, purpose)],
  );
  setText(byId("menu-title"), gameText(game.title));
  setText(byId("menu-goal"), gameText(game.stage.goal));
  byId("menu-controls").replaceChildren(...rows);
  openDialog("menu");
}

/** Call it for each snapshot, since the round goes on behind the menu. */
export function showMenuState(room: Room, { seat, players }: Snapshot): void {
  const inPlay = players.filter(({ out }) => !out);
  const isLast = room.phase === "playing" && inPlay.length === 1 && inPlay[0].seat === seat;
  const watch = isLast ? t("End the round and watch") : t("Just watch");
  setText(byId("menu-watch"), seat === null ? t("Take a seat") : watch);
  const runsOn = t("The round runs on while this menu is open.");
  setText(byId("menu-note"), room.phase === "results" ? t("The round is over.") : runsOn);
}
