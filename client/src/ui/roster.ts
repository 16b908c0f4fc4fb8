import type { Member, Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { seatColor } from "../render/frame";
import { playerIn } from "../view/frames";
import { byId, el, setShown, setText } from "./dom";

type Room = Packet<"roomState">;

export function nameInSeat(room: Room | null, seat: number): string {
  return room?.members.find((member) => member.seat === seat)?.name ?? "Somebody";
}

export function swatch(seat: number | null): HTMLElement {
  const square = el("i", { class: "swatch" });
  if (seat !== null) {
    square.style.setProperty("--seat", `#${seatColor(seat).toString(16).padStart(6, "0")}`);
  }
  return square;
}

function rosterLine(member: Member, isOwn: boolean): HTMLElement {
  const note = isOwn ? "you" : member.connected ? "" : "away";
  const name = el("bdi", {}, member.name);
  return el("li", { class: "chip" }, note && el("small", {}, note), name, swatch(member.seat));
}

export function showRoster(room: Room, ownId: number | undefined): void {
  const seated = room.members.filter(({ seat }) => seat !== null);
  const lines = seated.map((member) => rosterLine(member, member.id === ownId));
  const watchers = room.members.length - seated.length;
  if (watchers > 0) lines.push(el("li", { class: "chip" }, `${watchers} watching`));
  byId("roster").replaceChildren(...lines);
}

/** The next seat after the present focus that is worth watching, if there is another. */
export function nextToWatch({ players, focus }: Snapshot): number | null {
  const seats = players.filter(({ seat, out }) => !out && seat !== focus).map(({ seat }) => seat);
  return seats.find((seat) => seat > (focus ?? -1)) ?? seats.at(0) ?? null;
}

/** The bar that a spectator, or a player who is out, has in place of controls. */
export function showWatching(room: Room, snapshot: Snapshot): void {
  const { seat, focus } = snapshot;
  const watching = seat === null || playerIn(snapshot, seat)?.out === true;
  const live = room.phase !== "results";
  byId("game").classList.toggle("seated", live && !watching);
  setShown(byId("watching"), watching && (live || seat === null));
  setShown(byId("take-seat"), seat === null);
  setShown(byId("watch-next"), nextToWatch(snapshot) !== null);
  const watched = playerIn(snapshot, focus);
  const words = watched ? `Watching ${nameInSeat(room, watched.seat)}` : "Nobody is playing yet";
  setText(byId("watching-name"), seat !== null && focus === seat ? "You are out" : words);
}
