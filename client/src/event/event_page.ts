// An event's own page: the way in for a player, or with `projector` the screen for the hall.
import { identity } from "../game/seat";
import { gameText, phrase, plural, serverText, t } from "../language/language";
import { ask, inviteUrl } from "../net/api";
import { linkWithPass } from "../net/pass";
import { ownAddress } from "../ui/address";
import { byId, el, setShown, setText } from "../ui/dom";
import { chooseName, ownName, prepareNameField } from "../ui/own_name";
import { qrPicture } from "../ui/qr_picture";
import { site } from "../ui/site";
import { showBoard } from "./board";
import { eventPath, peopleIn, type Standings } from "./standings";

const phaseWords = {
  gathering: phrase("Waiting for the start"),
  running: phrase("Under way"),
  over: phrase("Final standings"),
};

export class EventPage {
  private readonly path: string;

  constructor(
    private readonly code: string,
    private readonly onProjector: boolean,
  ) {
    this.path = `api/events/${encodeURIComponent(code)}`;
  }

  start(): void {
    document.body.classList.toggle("projector", this.onProjector);
    byId<HTMLImageElement>("logo").src = site().logo ?? "icon.svg";
    byId<HTMLAnchorElement>("home").href = ownAddress("./");
    if (this.onProjector) this.showLink();
    else this.wireJoining();
    setShown(byId("event"), true);
    void this.follow();
  }

  private showLink(): void {
    const link = new URL(eventPath(this.code), location.href).href;
    byId("qr").replaceChildren(qrPicture(linkWithPass(link)));
    const parts = link.replace(/^https?:\/\//, "").split(/(?=event\.html)/);
    byId("link").replaceChildren(...parts.map((part) => el("span", {}, part)));
  }

  private wireJoining(): void {
    const field = byId<HTMLInputElement>("name");
    prepareNameField(field);
    const offered = (field.value = ownName());
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      if (field.type !== "button" && field.value !== offered) chooseName(field.value);
      void this.join();
    });
  }

  private async join(): Promise<void> {
    const { value, refusal } = await ask<{ room: string }>(this.path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ browser: identity().browser }),
    });
    if (refusal) setText(byId("join-fault"), serverText(refusal.message));
    else location.assign(ownAddress(inviteUrl(value.room, location.href)));
  }

  /** A class shares one address's allowance of requests, so only the projector asks often. */
  private async follow(first = true): Promise<void> {
    if (first || !document.hidden) {
      const { value, refusal } = await ask<Standings>(this.path);
      setText(byId("fault"), refusal ? serverText(refusal.message) : "");
      if (value) this.show(value);
      if (refusal?.reason === "no_such_event") return this.showGone();
    }
    setTimeout(() => void this.follow(false), this.onProjector ? 1000 : 5000);
  }

  private show(standings: Standings): void {
    const { title, phase, teams } = standings;
    const game = gameText(standings.game_title);
    const count = peopleIn(standings);
    const people = phase !== "over" && plural(count, "{count} player", "{count} players");
    document.title = `${title || game} · ${site().name}`;
    document.body.dataset.phase = phase;
    setText(byId("title"), title || game);
    setText(
      byId("news"),
      [title && game, t(phaseWords[phase]), people].filter(Boolean).join(" · "),
    );
    setShown(byId("join"), phase !== "over" && !this.onProjector);
    setShown(byId("way-in"), phase !== "over" && this.onProjector);
    setShown(byId("nobody"), teams.length === 0 && phase !== "over");
    showBoard(byId("board"), standings, this.onProjector);
  }

  private showGone(): void {
    setText(byId("title"), t("That event is not here"));
    for (const id of ["news", "join", "way-in", "nobody", "board"]) setShown(byId(id), false);
    setShown(byId("home"), true);
  }
}
