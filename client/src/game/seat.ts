// What the page must remember to get its seat back.
import { inviteUrl } from "../net/api";
import type { JoinRequest, Member } from "../protocol/packets";
import { isFramed, ownAddress } from "../ui/address";
import { ownName } from "../ui/own_name";
import { preferences, tabMemory } from "../ui/storage";

function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Who is asking. The secret lets the server give this browser a seat that it holds for it. */
export function identity(): JoinRequest {
  return { name: ownName(), browser: preferences.ensure("browser", randomSecret) };
}

/** Also puts the invite link in the address bar, and brings `join` up to date for a reconnect. */
export function rememberSeat(join: JoinRequest, own: Member | undefined): void {
  if (!join.room) return;
  if (own) join.spectate = own.seat === null;
  join.name = ownName();
  tabMemory.set("room", join.room);
  tabMemory.set("token", join.token ?? "");
  tabMemory.set("watching", join.spectate ? "yes" : "");
  const url = ownAddress(inviteUrl(join.room, location.href));
  if (url === location.href) return;
  // From the front page it is a step forward, so that Back leads there again. In a frame, Back
  // belongs to the page round it.
  const isStep = !isFramed() && !new URLSearchParams(location.search).has("room");
  if (isStep) history.pushState(null, "", url);
  else history.replaceState(null, "", url);
}

export function joinRequestFor(room: string): JoinRequest {
  const join = { room, ...identity() };
  if (tabMemory.get("room") !== room) return join;
  return { ...join, token: tabMemory.get("token"), spectate: tabMemory.get("watching") === "yes" };
}
