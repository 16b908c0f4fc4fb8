import { actions, type Device } from "../controls/intent";
import type { Game } from "../protocol/mirror";
import type { Member, Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { controlNames, gameHas, type ControlNames } from "./control_names";
import { byId, el, setText } from "./dom";
import { openDialog } from "./screens";
import { swatch } from "./swatch";

type Room = Packet<"roomState">;

const purposes: ControlNames = {
  move: "Move",
  jump: "Jump",
  sprint: "Sprint",
  crouch: "Crouch",
  interact: "Use, or hold at an objective",
  ping: "Point out a spot",
  throw: "Throw an acorn",
  restart: "Start again",
};

const shortcuts: Record<Device, string[][]> = {
  keyboard: [
    ["Esc", "Menu"],
    ["I", "Invite"],
    ["M", "Mute"],
  ],
  gamepad: [["Start", "Menu"]],
  touch: [],
};

/** `extras` are the controls that this game and this player have beyond the stage's. */
export function openMenu(
  game: Game,
  cageSeconds: number,
  device: Device,
  extras: (keyof ControlNames)[],
): void {
  const controls = [
    "move" as const,
    ...actions.filter((action) => gameHas(action, game.stage, cageSeconds)),
  ];
  const moves = [...controls, ...extras].map((control) => [
    controlNames[device][control],
    control === "interact" && game.stage.script ? "Use" : purposes[control],
  ]);
  const rows = [...moves, ...shortcuts[device]].flatMap(([key, purpose]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, purpose),
  ]);
  setText(byId("menu-title"), game.title);
  setText(byId("menu-goal"), game.stage.goal);
  byId("menu-controls").replaceChildren(...rows);
  openDialog("menu");
}

/** The whole list, for which the HUD may have no room. */
export function showMembers(room: Room, ownId: number | undefined): void {
  const lineOf = ({ id, name, seat, connected }: Member) => {
    const notes = [
      id === ownId && "you",
      id === room.host && "host",
      seat === null && "watching",
      !connected && "away",
    ];
    const note = el("span", { class: "quiet" }, notes.filter(Boolean).join(", "));
    return el("li", {}, swatch(seat), el("span", { class: "who" }, el("bdi", {}, name)), note);
  };
  byId("menu-members").replaceChildren(...room.members.map(lineOf));
}

/** Call it for each snapshot, since the round goes on behind the menu. */
export function showMenuState(room: Room, { seat, players }: Snapshot): void {
  const inPlay = players.filter(({ out }) => !out);
  const isLast = room.phase === "playing" && inPlay.length === 1 && inPlay[0].seat === seat;
  const watch = isLast ? "End the round and watch" : "Just watch";
  setText(byId("menu-watch"), seat === null ? "Take a seat" : watch);
  const runsOn = "The round runs on while this menu is open.";
  setText(byId("menu-note"), room.phase === "results" ? "The round is over." : runsOn);
}
