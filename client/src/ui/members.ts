// The menu's list of everybody in the room, for which the HUD may have no space.
import { t } from "../language/language";
import type { Member, Send } from "../protocol/packets";
import { isBot, isReady, keepsOrder, pointsOf, type Company } from "./company";
import { byId, el, setText } from "./dom";
import { swatch } from "./swatch";
import { pointsText } from "./words";

function notesOn(member: Member, company: Company): string {
  const { room, order, own } = company;
  const points = pointsOf(company, member);
  const notes = [
    member === own && t("you"),
    member.id === room.host && t("host"),
    isBot(company, member) && t("bot"),
    member.seat === null && t("watching"),
    !member.connected && t("away"),
    order.waitsForReady && isReady(company, member) && t("ready"),
    points !== undefined && pointsText(points),
  ];
  return notes.filter(Boolean).join(", ");
}

export class MemberList {
  private readonly list = byId("menu-members");
  /** Removal cannot be undone, so it takes a second press. */
  private aboutToRemove: number | null = null;

  constructor(private readonly send: Send) {}

  show(company: Company): void {
    const focused = this.list.querySelector(":focus")?.id;
    this.list.replaceChildren(...company.room.members.map((one) => this.lineOf(one, company)));
    if (focused) document.getElementById(focused)?.focus();
  }

  private lineOf(member: Member, company: Company): HTMLElement {
    const isRemovable = keepsOrder(company) && member !== company.own && !isBot(company, member);
    return el(
      "li",
      {},
      swatch(member.seat),
      el("span", { class: "who" }, el("bdi", {}, member.name)),
      el("span", { class: "quiet" }, notesOn(member, company)),
      isRemovable && this.removeButton(member),
    );
  }

  private removeButton({ id, name }: Member): HTMLElement {
    const button = el("button", { id: `remove-${id}` });
    const label = () => {
      const isAsking = this.aboutToRemove === id;
      setText(button, isAsking ? t("Sure?") : "");
      button.title = isAsking ? t("Yes, remove {name}", { name }) : t("Remove {name}", { name });
      button.setAttribute("aria-label", button.title);
      button.classList.toggle("grave", isAsking);
    };
    button.onclick = () => {
      button.focus();
      if (this.aboutToRemove === id) this.send({ type: "removeMember", member: id });
      this.aboutToRemove = id;
      label();
    };
    button.onblur = () => {
      // A list that is drawn anew gives the focus back at once.
      setTimeout(() => {
        if (document.activeElement?.id !== button.id && this.aboutToRemove === id)
          this.aboutToRemove = null;
        label();
      });
    };
    label();
    return button;
  }
}
