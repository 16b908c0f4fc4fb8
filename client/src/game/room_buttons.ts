import type { Speaker } from "../audio/speaker";
import type { Controls } from "../controls/controls";
import type { Send } from "../protocol/packets";
import { wireCalls } from "../ui/calls";
import { byId, setAttribute } from "../ui/dom";
import { copyInvite, openInvite, shareInvite } from "../ui/invite";
import { openMenu } from "../ui/menu";
import { wireOrder } from "../ui/order";
import { chooseName, ownName, prepareNameField } from "../ui/own_name";
import { goHome, onClick } from "../ui/screens";
import { nextToWatch } from "../ui/watching";
import type { Session } from "./session";

export function wireMute(speaker: Speaker): void {
  const buttons = ["mute", "menu-mute"];
  const show = () => {
    for (const id of buttons) setAttribute(byId(id), "aria-pressed", String(speaker.muted));
    setAttribute(byId("mute-icon"), "href", speaker.muted ? "#icon-muted" : "#icon-sound");
  };
  for (const id of buttons) {
    onClick(id, () => {
      speaker.toggleMute();
      show();
    });
  }
  show();
}

function wireRenaming(send: Send): void {
  for (const id of ["rename", "results-name"]) {
    const field = byId<HTMLInputElement>(id);
    prepareNameField(field);
    field.addEventListener("change", () => {
      if (field.type !== "button") chooseName(field.value);
      field.value = field.defaultValue = ownName();
      send({ type: "rename", name: ownName() });
    });
  }
  onClick("change-name", () => {
    byId("naming").hidden = true;
    byId("open-menu").click();
    byId("rename").focus();
  });
}

/** A select does not tell when its list is open, so the host is choosing while they are at it. */
function wireGamePicker(send: Send): void {
  const picker = byId<HTMLSelectElement>("next-game");
  let byPointer = false;
  picker.addEventListener("pointerdown", () => (byPointer = true));
  picker.addEventListener("focus", () => send({ type: "choosing", active: true }));
  picker.addEventListener("blur", () => {
    byPointer = false;
    send({ type: "choosing", active: false });
  });
  picker.addEventListener("change", () => {
    send({ type: "chooseGame", game: picker.value });
    // Keys and pads change it at each step through the list, and a pointer only at the end.
    if (byPointer) picker.blur();
  });
}

const shortcuts: Partial<Record<string, string>> = {
  m: "mute",
  i: "open-invite",
  r: "restart",
  escape: "open-menu",
};

function wireShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (byId("game").hidden || document.querySelector("dialog[open]") || event.repeat) return;
    if (event.ctrlKey || event.metaKey || document.activeElement?.matches("input, select")) return;
    // These go by the letter, which is how they are remembered.
    const button = shortcuts[event.key.toLowerCase()];
    if (!button) return;
    event.preventDefault();
    byId(button).click();
  });
}

/** Makes the buttons that are shown in a room act on whichever session is the present one. */
export function wireRoomButtons(session: () => Session | null, controls: Controls): void {
  const send: Send = (packet) => session()?.link.send(packet);
  const mirror = () => session()?.link.mirror;

  onClick("open-invite", () => {
    // Its key presses it while it is hidden too.
    if (!byId("open-invite").hidden) openInvite(mirror()?.room?.code ?? "");
  });
  onClick("copy-invite", () => void copyInvite());
  onClick("share-invite", () => void shareInvite());
  onClick("open-menu", () => {
    const { game, snapshot, stageDetails } = mirror() ?? {};
    const extras = [
      ...(stageDetails?.throwRange ? (["throw"] as const) : []),
      ...(game?.stage.role?.aimRange ? (["guess"] as const) : []),
      ...(byId("restart").hidden ? [] : (["restart"] as const)),
    ];
    if (game && snapshot)
      openMenu(game, snapshot, stageDetails?.cageSeconds ?? 0, controls.device, extras);
  });
  onClick("menu-watch", () => {
    send({ type: "spectate", watching: session()?.own?.seat !== null });
    byId<HTMLDialogElement>("menu").close();
  });
  for (const id of ["take-seat", "results-seat"]) {
    onClick(id, () => send({ type: "spectate", watching: false }));
  }
  onClick("watch-next", () => {
    const snapshot = mirror()?.snapshot;
    if (snapshot) send({ type: "follow", seat: nextToWatch(snapshot) });
  });
  onClick("rematch", () => send({ type: "rematch" }));
  const restart = () => {
    const { room, game } = mirror() ?? {};
    // A won chapter has turned to the next, but this button means the same game again.
    if (game && room?.nextGame !== game.name && room?.host === session()?.own?.id)
      send({ type: "chooseGame", game: game.name });
    send({ type: "restart" });
  };
  // A key or a gamepad presses it while it is hidden too, and the server then says why not.
  onClick("restart", restart);
  byId("touch-restart").addEventListener("pointerdown", restart);
  for (const id of ["menu-leave", "results-leave"]) {
    onClick(id, () => {
      send({ type: "leave" });
      session()?.end();
      goHome();
    });
  }
  wireRenaming(send);
  wireGamePicker(send);
  wireCalls(send);
  wireOrder(send);
  wireShortcuts();
}
