import type { Speaker } from "../audio/speaker";
import type { Controls } from "../controls/controls";
import type { ClientPacket } from "../protocol/packets";
import { controlNames } from "../ui/control_names";
import { byId, setAttribute } from "../ui/dom";
import { copyInvite, openInvite } from "../ui/invite";
import { openMenu } from "../ui/menu";
import { nextToWatch } from "../ui/roster";
import { goHome, onClick } from "../ui/screens";
import { preferences } from "../ui/storage";
import type { Session } from "./session";

export function wireMute(speaker: Speaker): void {
  const show = () => {
    setAttribute(byId("mute"), "aria-pressed", String(speaker.muted));
    setAttribute(byId("mute-icon"), "href", speaker.muted ? "#icon-muted" : "#icon-sound");
  };
  onClick("mute", () => {
    speaker.toggleMute();
    show();
  });
  show();
}

function wireShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (byId("game").hidden || document.querySelector("dialog[open]") || event.repeat) return;
    if (event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    // These go by the letter, which is how they are remembered.
    const button = { m: "mute", i: "open-invite", escape: "open-menu" }[event.key.toLowerCase()];
    if (!button) return;
    event.preventDefault();
    byId(button).click();
  });
}

/** Makes the buttons that are shown in a room act on whichever session is the present one. */
export function wireRoomButtons(session: () => Session | null, controls: Controls): void {
  const send = (packet: ClientPacket) => session()?.link.send(packet);
  const mirror = () => session()?.link.mirror;

  onClick("open-invite", () => openInvite(mirror()?.room?.code ?? ""));
  onClick("copy-invite", () => void copyInvite());
  onClick("open-menu", () => {
    const [game, own] = [mirror()?.game, session()?.own];
    if (game && own) openMenu(game, own, controlNames[controls.device]);
  });
  onClick("menu-watch", () => {
    send({ type: "spectate", watching: session()?.own?.seat !== null });
    byId<HTMLDialogElement>("menu").close();
  });
  onClick("take-seat", () => send({ type: "spectate", watching: false }));
  onClick("watch-next", () => {
    const snapshot = mirror()?.snapshot;
    if (snapshot) send({ type: "follow", seat: nextToWatch(snapshot) });
  });
  onClick("rematch", () => send({ type: "rematch" }));
  for (const id of ["menu-leave", "results-leave"]) {
    onClick(id, () => {
      send({ type: "leave" });
      session()?.end();
      goHome();
    });
  }

  const rename = byId<HTMLInputElement>("rename");
  rename.addEventListener("change", () => {
    preferences.set("name", rename.value.trim());
    send({ type: "rename", name: rename.value });
  });
  const nextGame = byId<HTMLSelectElement>("next-game");
  nextGame.addEventListener("change", () => send({ type: "chooseGame", game: nextGame.value }));
  wireShortcuts();
}
