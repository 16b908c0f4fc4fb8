import { actions } from "../controls/intent";
import type { Member, Packet } from "../protocol/packets";
import { gameHas, type ControlNames } from "./control_names";
import { byId, el, setText } from "./dom";
import { openDialog } from "./screens";

const purposes: ControlNames = {
  move: "Move",
  jump: "Jump",
  sprint: "Sprint",
  crouch: "Crouch",
  interact: "Hold at an objective",
  ping: "Point out a spot",
};

export function openMenu(game: Packet<"startGame">, own: Member, names: ControlNames): void {
  const controls = ["move" as const, ...actions.filter((action) => gameHas(action, game.stage))];
  const rows = controls.flatMap((control) => [
    el("dt", {}, el("kbd", {}, names[control])),
    el("dd", {}, purposes[control]),
  ]);
  setText(byId("menu-title"), game.title);
  setText(byId("menu-goal"), game.stage.goal);
  byId("menu-controls").replaceChildren(...rows);
  byId<HTMLInputElement>("rename").value = own.name;
  setText(byId("menu-watch"), own.seat === null ? "Take a seat" : "Just watch");
  openDialog("menu");
}
