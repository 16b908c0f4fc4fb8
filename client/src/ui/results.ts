import { fetchLeaderboard, replayUrl, runOf } from "../net/api";
import type { Game, Mirror } from "../protocol/mirror";
import type { Member, Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { isParty } from "./best_times";
import { byId, el, setShown, setText } from "./dom";
import { closeDialogs } from "./screens";
import { failureText, scriptVerdictText, tallyText } from "./script_words";
import { paintSwatch, swatch } from "./swatch";
import { catchesText, clockText, runText, standingText, verdictText } from "./words";

type Results = Packet<"results">;
type Room = Packet<"roomState">;
type Standings = Snapshot["standings"];

// Long enough to see the ending, and to lift a finger that would press a button by mistake.
const curtainMs = 2000;

function showOutcome(
  results: Results,
  { stage: { script } }: Game,
  standings: Standings,
  ownName: string | undefined,
): void {
  const tallyOf = (player: Results["players"][number]) =>
    script ? tallyText(player, standings, script.ranksByScore) : catchesText(player.catches);
  const scoreOf = ({ seat }: Results["players"][number]) => standings[seat ?? -1]?.score ?? 0;
  byId("results").dataset.outcome = results.outcome;
  const verdict = script
    ? scriptVerdictText(results, standings, ownName)
    : verdictText(results, ownName);
  setText(byId("results-title"), verdict);
  // Where points count, each player's line has them.
  setText(byId("results-time"), script?.ranksByScore ? "" : clockText(results.seconds, 2));
  const own = results.players.find(({ name }) => name === ownName);
  setShown(byId("results-own"), own !== undefined);
  paintSwatch(byId("results-swatch"), own?.seat ?? null);
  setText(byId("results-catches"), own ? tallyOf(own) : "");
  const lines = results.players
    .filter((player) => player !== own)
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .map((player) => {
      const { seat, name } = player;
      const tally = el("span", { class: "quiet" }, tallyOf(player));
      return el("li", {}, swatch(seat), el("span", { class: "who" }, el("bdi", {}, name)), tally);
    });
  byId("results-players").replaceChildren(...lines);
  setText(byId("results-times"), script?.ranksByScore ? "Best scores" : "Best times");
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

  update({ results, game, snapshot }: Mirror, room: Room, own: Member | undefined): void {
    if (!results || !game || room.phase !== "results") return this.close();
    if (results.players.some(({ name }) => name === own?.name)) this.ownName = own?.name;
    if (results !== this.results) void this.showStanding((this.results = results), game);
    showOutcome(results, game, snapshot?.standings ?? [], this.ownName);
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
    const heading = ["results-title", "results-time"].map((id) => byId(id).textContent);
    return [
      el("h2", {}, heading.join(" ")),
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
  private async showStanding(results: Results, game: Game): Promise<void> {
    const { outcome, rank, partySize, players } = results;
    const byScore = game.stage.script?.ranksByScore;
    const note = rank > 0 ? standingText(rank, partySize, byScore) : failureText(results);
    setText(byId("results-note"), note);
    if (outcome !== "won" || rank > 0) return;
    const names = players.map(({ name }) => name);
    const { value } = await fetchLeaderboard(game.name, partySize);
    const best = value?.entries.find((entry) => isParty(entry, names));
    if (!best || results !== this.results) return;
    const whose = this.ownName === undefined ? "Their" : "Your";
    setText(byId("results-note"), `${whose} best is ${runText(runOf(best))}, number ${best.rank}`);
  }
}
