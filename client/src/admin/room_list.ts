import { el } from "../ui/dom";
import { call } from "./api";
import { poll } from "./poll";
import type { Member, RoomSummary } from "./replies";
import { card, playerName, quiet, redrawer, table, type Content, type View } from "./widgets";

interface Listing {
  total: number;
  rooms: RoomSummary[];
}

function namesOf(members: Member[]): HTMLElement {
  const chips = members.map(({ name, seat, connected, bot }) => {
    const note = bot ? " (bot)" : !connected ? " (away)" : seat === null && " (watching)";
    return el("span", { class: "chip" }, playerName(name), note);
  });
  return el("span", { class: "chips" }, ...chips);
}

function rowOf(room: RoomSummary): Content[] {
  return [
    el("a", { href: `#rooms/${room.code}`, class: "code", "data-key": room.code }, room.code),
    room.title,
    room.public ? "Public" : "Private",
    el("span", { class: `chip ${room.phase}` }, room.phase),
    namesOf(room.members),
  ];
}

function listOf({ total, rooms }: Listing): Node[] {
  const list = table(["Room", "Game", "Entry", "Phase", "Players"], rooms.map(rowOf), "No rooms.");
  if (rooms.length === total) return [list];
  return [list, quiet(`The first ${rooms.length} of ${total}. Search to find the others.`)];
}

export const roomList: View = (root, signal) => {
  const label = "Find a code, game or player";
  const search = el("input", { type: "search", "aria-label": label, placeholder: label });
  const list = el("div");
  root.append(card("Rooms", el("div", { class: "row" }, search), list));

  const draw = redrawer(list, listOf);
  poll(signal, 1000, async () => {
    const query = new URLSearchParams({ search: search.value.trim() });
    const { total, rooms } = await call<Listing>("GET", `rooms?${query}`);
    // The tick is not shown, and would make every poll a redraw.
    draw({ total, rooms: rooms.map((room) => ({ ...room, tick: 0 })) });
  });
};
