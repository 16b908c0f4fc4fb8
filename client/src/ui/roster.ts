import { phrase, t } from "../language/language";
import type { Member, Packet } from "../protocol/packets";
import { isBot, pointsOf, type Company } from "./company";
import { byId, el, setText, svg } from "./dom";
import { swatch } from "./swatch";
import { pointsText } from "./words";

type Room = Packet<"roomState">;

const maxLines = 8;

export function nameInSeat(room: Room | null, seat: number): string {
  return room?.members.find((member) => member.seat === seat)?.name ?? t("Somebody");
}

function crown(): SVGElement {
  const attributes = { class: "icon crown", role: "img", "aria-label": t("Host") };
  return svg("svg", attributes, svg("use", { href: "#icon-crown" }));
}

function noteOn(member: Member, company: Company): string {
  if (member === company.own) return t("you");
  if (isBot(company, member)) return t("bot");
  return member.connected ? "" : t("away");
}

function rosterLine(member: Member, company: Company): HTMLElement {
  const [note, points] = [noteOn(member, company), pointsOf(company, member)];
  return el(
    "li",
    { class: "chip" },
    note && el("small", {}, note),
    member.id === company.room.host && crown(),
    el("bdi", {}, member.name),
    points !== undefined && el("b", { title: pointsText(points) }, String(points)),
    swatch(member.seat),
  );
}

/** Counts those who have no line of their own. */
function restText(unnamed: Member[], watchers: number, anyNamed: boolean): string {
  const counts: [string, number][] = [
    [anyNamed ? phrase("{count}\u00a0more") : phrase("{count}\u00a0playing"), unnamed.length],
    [phrase("{count}\u00a0away"), unnamed.filter(({ connected }) => !connected).length],
    [phrase("{count}\u00a0watching"), watchers],
  ];
  return counts.flatMap(([words, count]) => (count > 0 ? t(words, { count }) : [])).join(" · ");
}

/** Who is in the room: as many names as fit its cell of the HUD, and a count of the rest. */
export class Roster {
  private readonly list = byId("roster");
  private readonly resizes = new ResizeObserver(() => this.fit());
  private shown: Company | null = null;

  constructor() {
    this.resizes.observe(this.list);
  }

  show(company: Company): void {
    this.shown = company;
    this.fit();
  }

  close(): void {
    this.resizes.disconnect();
  }

  private fit(): void {
    const { list, shown } = this;
    if (!shown) return;
    const { room, own } = shown;
    const rank = ({ id }: Member) => (id === own?.id ? 0 : id === room.host ? 1 : 2);
    const seated = room.members.filter(({ seat }) => seat !== null);
    seated.sort((one, other) => rank(one) - rank(other));
    const lines = seated.slice(0, maxLines).map((member) => rosterLine(member, shown));
    const rest = el("li", { class: "chip rest" });
    for (let count = lines.length; count >= 0; --count) {
      setText(rest, restText(seated.slice(count), room.members.length - seated.length, count > 0));
      list.replaceChildren(...lines.slice(0, count), ...(rest.textContent ? [rest] : []));
      if (list.scrollWidth <= list.clientWidth && list.scrollHeight <= list.clientHeight) return;
    }
  }
}
