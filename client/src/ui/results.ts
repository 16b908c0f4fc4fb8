import { fetchLeaderboard, replayUrl } from "../net/api";
import type { Member, Packet } from "../protocol/packets";
import { isParty } from "./best_times";
import { byId, el, setShown, setText } from "./dom";
import { paintSwatch, swatch } from "./roster";
import { closeDialogs } from "./screens";
import { catchesText, clockText, standingText, verdictText } from "./words";

type Results = Packet<"results">;
type Room = Packet<"roomState">;

// Long enough to see the ending, and to lift a finger that would press a button by mistake.
const curtainMs = 2000;

function showOutcome(results: Results, ownName: string | undefined): void {
  byId("results").dataset.outcome = results.outcome;
  setText(byId("results-title"), verdictText(results, ownName));
  setText(byId("results-time"), clockText(results.seconds, 2));
  const own = results.players.find(({ name }) => name === ownName);
  setShown(byId("results-own"), own !== undefined);
  paintSwatch(byId("results-swatch"), own?.seat ?? null);
  setText(byId("results-catches"), catchesText(own?.catches ?? 0));
  const lines = results.players
    .filter((player) => player !== own)
    .map(({ seat, name, catches }) => {
      const tally = el("span", { class: "quiet" }, catchesText(catches));
      return el("li", {}, swatch(seat), el("span", { class: "who" }, el("bdi", {}, name)), tally);
    });
  byId("results-players").replaceChildren(...lines);
  setShown(byId("results-replay"), results.replay !== "");
  byId<HTMLAnchorElement>("results-replay").href = replayUrl(results.replay);
}

function showRematch(room: Room, own: Member | undefined): void {
  const seated = room.members.filter(({ seat, connected }) => seat !== null && connected);
  const ready = seated.filter((member) => member.wantsRematch).length;
  const note = `${ready} of ${seated.length} ready. Starting soon.`;
  setText(byId("rematch-note"), ready > 0 ? note : "");
  setShown(byId("rematch"), own?.seat !== null);
  setShown(byId("results-seat"), own?.seat === null);
  byId<HTMLButtonElement>("rematch").disabled = own?.wantsRematch ?? false;

  const picker = byId<HTMLSelectElement>("next-game");
  const host = room.members.find(({ id }) => id === room.host);
  picker.disabled = host !== own;
  if (picker.disabled || document.activeElement !== picker) picker.value = room.nextGame;
  const label = host && host !== own ? `Next story: ${host.name} picks` : "Next story";
  setText(byId("next-game-label"), label);
  setShown(byId("next-game-field"), picker.length > 1);
}

/** The card at the end of a round. */
export class ResultsCard {
  private curtain: ReturnType<typeof setTimeout> | undefined;
  private results: Results | null = null;
  /** As the results spell it. After a rename they are a moment behind the room. */
  private ownName: string | undefined;

  update(results: Results | null, room: Room, own: Member | undefined, game: string): void {
    if (!results || room.phase !== "results") return this.close();
    if (results.players.some(({ name }) => name === own?.name)) this.ownName = own?.name;
    if (results !== this.results) void this.showStanding((this.results = results), game);
    showOutcome(results, this.ownName);
    showRematch(room, own);
    this.curtain ??= setTimeout(() => {
      closeDialogs();
      this.setOpen(true);
      byId("rematch").focus();
    }, curtainMs);
  }

  /** The round's end in a few lines, for a screen that takes the card's place. Empty in play. */
  summary(): HTMLElement[] {
    if (!this.results) return [];
    const verdict = verdictText(this.results, this.ownName);
    return [
      el("h2", {}, `${verdict} ${clockText(this.results.seconds, 2)}`),
      // An announcement may be the warning that the result is not saved.
      ...["results-note", "announcement"].map((id) => el("p", {}, byId(id).textContent ?? "")),
    ];
  }

  close(): void {
    clearTimeout(this.curtain);
    this.curtain = this.ownName = undefined;
    this.results = null;
    this.setOpen(false);
  }

  private setOpen(open: boolean): void {
    setShown(byId("results"), open);
    byId("hud").classList.toggle("ended", open);
  }

  /** A win with no rank may be slower than the party's own best, which the board then tells. */
  private async showStanding(results: Results, game: string): Promise<void> {
    const { outcome, rank, partySize, players } = results;
    setText(byId("results-note"), rank > 0 ? standingText(rank, partySize) : "");
    if (outcome !== "won" || rank > 0) return;
    const names = players.map(({ name }) => name);
    const { value } = await fetchLeaderboard(game, partySize);
    const best = value?.entries.find((entry) => isParty(entry, names));
    if (!best || results !== this.results) return;
    const whose = this.ownName === undefined ? "Their" : "Your";
    const time = clockText(best.time_ms / 1000, 2);
    setText(byId("results-note"), `${whose} best is ${time}, number ${best.rank}`);
  }
}
