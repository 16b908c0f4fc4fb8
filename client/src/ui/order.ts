// A host's lock and hold, the players' Ready, and what a waiting room is waiting for.
import { t } from "../language/language";
import type { Send } from "../protocol/packets";
import { isReady, keepsOrder, playersIn, type Company } from "./company";
import { byId, setAttribute, setShown, setText } from "./dom";
import { onClick } from "./screens";

const readyButtons = ["ready", "menu-ready"];

const isPressed = (id: string) => byId(id).getAttribute("aria-pressed") === "true";

function showPressed(id: string, pressed: boolean): void {
  setAttribute(byId(id), "aria-pressed", String(pressed));
}

export function wireOrder(send: Send): void {
  for (const id of readyButtons) onClick(id, () => send({ type: "ready", ready: !isPressed(id) }));
  for (const id of ["lock", "hold"]) {
    onClick(id, () => {
      // Shown at once, or a quick press of the other would send this one's old state.
      showPressed(id, !isPressed(id));
      send({ type: "keepOrder", locked: isPressed("lock"), waitsForReady: isPressed("hold") });
    });
  }
}

export function readyText(company: Company): string {
  const players = playersIn(company);
  const ready = players.filter((member) => isReady(company, member)).length;
  return t("{ready} of {total} ready. The round waits for everybody.", {
    ready,
    total: players.length,
  });
}

export function showOrder(company: Company): void {
  const { room, order, own } = company;
  setShown(byId("host-controls"), keepsOrder(company));
  showPressed("lock", order.locked);
  showPressed("hold", order.waitsForReady);

  const isAsked =
    order.waitsForReady && own?.seat !== null && ["waiting", "countdown"].includes(room.phase);
  for (const id of readyButtons) {
    setShown(byId(id), isAsked);
    showPressed(id, own !== undefined && isReady(company, own));
  }
  const isHeld = room.phase === "waiting" && (order.waitsForReady || order.event !== "");
  setShown(byId("held"), isHeld);
  const reason = order.event
    ? t("You are in. The round begins when the event does.")
    : readyText(company);
  setText(byId("held-reason"), isHeld ? reason : "");
}
