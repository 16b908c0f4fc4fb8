import type { Member, Packet } from "../protocol/packets";
import { byId, el, setText, svg } from "./dom";
import { swatch } from "./swatch";

type Room = Packet<"roomState">;

const maxLines = 8;

export function nameInSeat(room: Room | null, seat: number): string {
  return room?.members.find((member) => member.seat === seat)?.name ?? "Somebody";
}

function crown(): SVGElement {
  const attributes = { class: "icon crown", role: "img", "aria-label": "Host" };
  return svg("svg", attributes, svg("use", { href: "#icon-crown" }));
}

function rosterLine({ id, name, seat, connected }: Member, room: Room, ownId?: number) {
  const note = id === ownId ? "you" : connected ? "" : "away";
  const parts = [note && el("small", {}, note), id === room.host && crown(), el("bdi", {}, name)];
  return el("li", { class: "chip" }, ...parts, swatch(seat));
}

/** Counts those who have no line of their own. */
function restText(unnamed: Member[], watchers: number, anyNamed: boolean): string {
  const away = unnamed.filter(({ connected }) => !connected).length;
  const counts = { [anyNamed ? "more" : "playing"]: unnamed.length, away, watching: watchers };
  return Object.entries(counts)
    .flatMap(([word, count]) => (count > 0 ? `${count}\u00a0${word}` : []))
    .join(" · ");
}

/** Who is in the room: as many names as fit its cell of the HUD, and a count of the rest. */
export class Roster {
  private readonly list = byId("roster");
  private readonly resizes = new ResizeObserver(() => this.fit());
  private shown: { room: Room; ownId: number | undefined } | null = null;

  constructor() {
    this.resizes.observe(this.list);
  }

  show(room: Room, ownId: number | undefined): void {
    this.shown = { room, ownId };
    this.fit();
  }

  close(): void {
    this.resizes.disconnect();
  }

  private fit(): void {
    if (!this.shown) return;
    const { list } = this;
    const { room, ownId } = this.shown;
    const rank = ({ id }: Member) => (id === ownId ? 0 : id === room.host ? 1 : 2);
    const seated = room.members.filter(({ seat }) => seat !== null);
    seated.sort((one, other) => rank(one) - rank(other));
    const lines = seated.slice(0, maxLines).map((member) => rosterLine(member, room, ownId));
    const rest = el("li", { class: "chip rest" });
    for (let count = lines.length; count >= 0; --count) {
      setText(rest, restText(seated.slice(count), room.members.length - seated.length, count > 0));
      list.replaceChildren(...lines.slice(0, count), ...(rest.textContent ? [rest] : []));
      if (list.scrollWidth <= list.clientWidth && list.scrollHeight <= list.clientHeight) return;
    }
  }
}
