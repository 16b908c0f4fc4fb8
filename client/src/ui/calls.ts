// The few things that a player can call out. There is no free text.
import { phrase, t } from "../language/language";
import { callKinds, type CallKind, type Send } from "../protocol/packets";
import type { Company } from "./company";
import { byId, el, setAttribute, setShown } from "./dom";
import { onClick } from "./screens";

const callWords: Record<CallKind, string> = {
  wait: phrase("Wait"),
  go: phrase("Go"),
  over_here: phrase("Over here"),
  laugh: phrase("Ha ha!"),
  cheer: phrase("Hooray!"),
  oops: phrase("Oops!"),
};

export function callText(call: CallKind): string {
  return t(callWords[call]);
}

function setOpen(open: boolean): void {
  setShown(byId("calls"), open);
  setAttribute(byId("open-calls"), "aria-expanded", String(open));
  byId("hud").classList.toggle("calling", open);
}

export function wireCalls(send: Send): void {
  const buttons = callKinds.map((call, at) => {
    const onclick = () => {
      send({ type: "call", call });
      setOpen(false);
    };
    const button = el("button", { onclick, "aria-keyshortcuts": at + 1 }, callText(call));
    // It would keep the focus, and with it the Space that is meant for a jump.
    button.onmousedown = (event) => event.preventDefault();
    return button;
  });
  byId("calls").replaceChildren(...buttons);
  onClick("open-calls", () => setOpen(byId("calls").hidden));
}

/** Only to a player who has somebody to call to. */
export function offerCalls({ room, own }: Company): void {
  const mayCall = own?.seat !== null && room.members.length > 1 && room.phase !== "results";
  setShown(byId("open-calls"), mayCall);
  if (!mayCall) setOpen(false);
}
