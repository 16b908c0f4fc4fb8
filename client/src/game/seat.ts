// What this tab must remember to get its seat back after a reload.
import { inviteUrl } from "../net/api";
import type { JoinRequest, Member } from "../protocol/packets";
import { preferences, tabMemory } from "../ui/storage";

/** Also puts the invite link in the address bar, and brings `join` up to date for a reconnect. */
export function rememberSeat(join: JoinRequest, own: Member | undefined): void {
  if (!join.room) return;
  if (own) join.spectate = own.seat === null;
  join.name = preferences.get("name");
  tabMemory.set("room", join.room);
  tabMemory.set("token", join.token ?? "");
  tabMemory.set("watching", join.spectate ? "yes" : "");
  const url = inviteUrl(join.room, location.href);
  if (url === location.href) return;
  // From the front page it is a step forward, so that Back leads there again.
  if (new URLSearchParams(location.search).has("room")) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
}

export function joinRequestFor(room: string): JoinRequest {
  const join = { room, name: preferences.get("name") };
  if (tabMemory.get("room") !== room) return join;
  return { ...join, token: tabMemory.get("token"), spectate: tabMemory.get("watching") === "yes" };
}
