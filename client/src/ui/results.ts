import { t } from "../language/language";
import { fetchLeaderboard, replayUrl, runOf } from "../net/api";
import type { Game, Mirror } from "../protocol/mirror";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { ranksByScore } from "../world/stage";
import { ownAddress } from "./address";
import { isParty } from "./best_times";
import { isBot, playersIn, pointsOf, type Company } from "./company";
import { byId, el, setShown, setText } from "./dom";
import { readyText } from "./order";
import { closeDialogs } from "./screens";
import { failureText, scriptVerdictText, setTallyText, tallyText } from "./script_words";
import { hasNextRound, setNewsText } from "./set_words";
import { paintSwatch, swatch } from "./swatch";
import { boardText, catchesText, clockText, runText, standingText, verdictText } from "./words";

type Results = Packet<"results">;
type Standings = Snapshot["standings"];
type Player = Results["players"][number];

// Long enough to see the ending, and to lift a finger that would press a button by mistake.
const curtainMs = 2000;

function showVerdict(results: Results, { stage }: Game, standings: Standings, own?: Player): void {
  const { script, roles } = stage;
  // Between roles, one side's win is the other's loss.
  const side = roles && own && !failureText(results) ? standings[own.seat ?? -1] : undefined;
  const usual =
    script || roles
      ? scriptVerdictText(results, standings, own?.name)
      : verdictText(results, own?.name);
  const sided = side && (side.won ? t("You win the round!") : t("You lose the round"));
  byId("results").dataset.outcome = side ? (side.won ? "won" : "lost") : results.outcome;
  setText(byId("results-title"), sided ?? usual);
  // Where points count, each player's line has them.
  setText(byId("results-time"), script?.ranksByScore || roles ? "" : clockText(results.seconds, 2));
}

function showPlayers(
  results: Results,
  { stage }: Game,
  standings: Standings,
  company: Company,
  own?: Player,
): void {
  const { script } = stage;
  // By name, since a newcomer may have taken a bot's seat since the round ended.
  const memberOf = ({ name }: Player) => company.room.members.find((one) => one.name === name);
  const scoreOf = (player: Player) =>
    pointsOf(company, memberOf(player)) ?? standings[player.seat ?? -1]?.score ?? 0;
  const tallyOf = (player: Player) => {
    if (stage.roles) return setTallyText(player, standings, pointsOf(company, memberOf(player)));
    return script ? tallyText(player, standings, script.ranksByScore) : catchesText(player.catches);
  };
  const lineOf = (player: Player) => {
    const member = memberOf(player);
    const mark = member && isBot(company, member) && el("small", { class: "bot" }, t("bot"));
    const who = el("span", { class: "who" }, el("bdi", {}, player.name), mark);
    return el("li", {}, swatch(player.seat), who, el("span", { class: "quiet" }, tallyOf(player)));
  };
  setShown(byId("results-own"), own !== undefined);
  paintSwatch(byId("results-swatch"), own?.seat ?? null);
  setText(byId("results-catches"), own ? tallyOf(own) : "");
  const others = results.players.filter((player) => player !== own);
  others.sort((one, other) => scoreOf(other) - scoreOf(one));
  byId("results-players").replaceChildren(...others.map(lineOf));
}

function showWays({ replay }: Results, { stage }: Game, { order: { event } }: Company): void {
  setText(byId("results-times"), boardText(ranksByScore(stage)));
  setShown(byId("results-times"), !event);
  setShown(byId("results-ghosts"), !event && !stage.roles);
  setShown(byId("results-event"), event !== "");
  byId<HTMLAnchorElement>("results-event").href = ownAddress(
    `event.html?id=${encodeURIComponent(event)}`,
  );
  setShown(byId("results-replay"), replay !== "");
  byId<HTMLAnchorElement>("results-replay").href = ownAddress(replayUrl(replay));
}

function rematchText(company: Company): string {
  if (company.order.waitsForReady) return readyText(company);
  if (hasNextRound(company)) return t("The next round starts soon.");
  const players = playersIn(company);
  const ready = players.filter((member) => member.wantsRematch).length;
  return ready > 0
    ? t("{ready} of {total} ready. Starting soon.", { ready, total: players.length })
    : "";
}

function showRematch(company: Company): void {
  const { room, order, own } = company;
  setText(byId("rematch-note"), rematchText(company));
  const vote = hasNextRound(company) ? t("Next round") : t("Rematch");
  setText(byId("rematch"), order.waitsForReady ? t("Ready") : vote);
  setShown(byId("rematch"), own?.seat !== null);
  setShown(byId("results-seat"), own?.seat === null);
  byId<HTMLButtonElement>("rematch").disabled = own?.wantsRematch ?? false;

  const picker = byId<HTMLSelectElement>("next-game");
  const host = room.members.find(({ id }) => id === room.host);
  picker.disabled = host !== own;
  if (picker.disabled || document.activeElement !== picker) picker.value = room.nextGame;
  const label =
    host && host !== own ? t("Next story: {name} picks", { name: host.name }) : t("Next story");
  setText(byId("next-game-label"), label);
  setShown(byId("next-game-field"), picker.length > 1 && !order.event && !hasNextRound(company));
}

/** The card at the end of a round. */
export class ResultsCard {
  private curtain: ReturnType<typeof setTimeout> | undefined;
  private results: Results | null = null;
  /** As the results spell it. After a rename they are a moment behind the room. */
  private ownName: string | undefined;

  update({ results, game, snapshot }: Mirror, company: Company): void {
    const { room, own } = company;
    if (!results || !game || room.phase !== "results") return this.close();
    if (results.players.some(({ name }) => name === own?.name)) this.ownName = own?.name;
    const standings = snapshot?.standings ?? [];
    const player = results.players.find(({ name }) => name === this.ownName);
    const isBeaten = game.stage.roles && standings[player?.seat ?? -1]?.won === false;
    if (results !== this.results) {
      this.results = results;
      void this.showStanding(results, game, company, isBeaten);
    }
    showVerdict(results, game, standings, player);
    setText(byId("results-set"), setNewsText(company));
    showPlayers(results, game, standings, company, player);
    showWays(results, game, company);
    showRematch(company);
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
  private async showStanding(
    results: Results,
    game: Game,
    { order }: Company,
    isBeaten = false,
  ): Promise<void> {
    const { outcome, partySize, players } = results;
    // Between roles, the round's place on the board is the winning side's.
    const rank = isBeaten ? 0 : results.rank;
    const byScore = ranksByScore(game.stage);
    const note = rank > 0 ? standingText(rank, partySize, byScore) : failureText(results);
    const hadBots = order.bots.length > 0;
    setText(byId("results-note"), note || (hadBots ? t("Not ranked, since bots played") : ""));
    if (outcome !== "won" || rank > 0 || hadBots || isBeaten) return;
    const names = players.map(({ name }) => name);
    const { value } = await fetchLeaderboard(game.name, partySize);
    const best = value?.entries.find((entry) => isParty(entry, names));
    if (!best || results !== this.results) return;
    const values = { run: runText(runOf(best)), rank: best.rank };
    setText(
      byId("results-note"),
      this.ownName === undefined
        ? t("Their best is {run}, number {rank}", values)
        : t("Your best is {run}, number {rank}", values),
    );
  }
}
