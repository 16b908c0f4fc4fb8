import { serverText, t } from "../language/language";
import { fetchLeaderboard, replayUrl, runOf, type BestTime, type GameInfo } from "../net/api";
import { ownAddress } from "./address";
import { byId, el, setText } from "./dom";
import { openDialog } from "./screens";
import { boardText, catchesText, partyText, runText } from "./words";

const usualPartySizes = [1, 2, 3, 4, 5, 6, 7, 8];

export function isParty({ names }: BestTime, party: readonly string[]): boolean {
  return names.length === party.length && names.every((name) => party.includes(name));
}

function lineOf(time: BestTime, ownName: string, isScripted: boolean): HTMLElement {
  const { rank, names, catches, replay_id } = time;
  const own = names.includes(ownName);
  const party = names.flatMap((name, at) => [at > 0 && ", ", el("bdi", {}, name)]);
  const note = (catches > 0 || !isScripted) && el("div", { class: "quiet" }, catchesText(catches));
  const link = { href: ownAddress(replayUrl(replay_id ?? "")), target: "_blank", rel: "noopener" };
  return el(
    "li",
    { class: own && "own", "aria-current": own && "true" },
    el("span", { class: "rank" }, String(rank)),
    el("div", { class: "who" }, ...party, note),
    el("strong", {}, runText(runOf(time))),
    replay_id !== null && el("a", link, t("Replay")),
  );
}

export function fillWithGames(select: HTMLSelectElement, games: readonly GameInfo[]): void {
  select.replaceChildren(...games.map(({ name, title }) => new Option(title, name)));
}

/** The leaderboard's dialog. */
export class BestTimes {
  private readonly game = byId<HTMLSelectElement>("times-game");
  private readonly party = byId<HTMLSelectElement>("times-party");
  private games: readonly GameInfo[] = [];
  private requests = 0;

  /** Lines that hold the name from `ownName` are marked. */
  constructor(private readonly ownName: () => string) {
    for (const select of [this.game, this.party])
      select.addEventListener("change", () => this.refresh());
  }

  refresh(): void {
    if (byId<HTMLDialogElement>("times").open)
      void this.load(this.game.value, Number(this.party.value));
  }

  open(games: readonly GameInfo[], game: string, partySize: number): void {
    this.games = games;
    fillWithGames(this.game, games);
    this.game.value = game;
    this.offerParties([], partySize);
    openDialog("times");
    void this.load(game, partySize);
  }

  private offerParties(withTimes: number[], chosen: number): void {
    const sizes = [...new Set([...usualPartySizes, ...withTimes, chosen])].sort((a, b) => a - b);
    const optionOf = (size: number) =>
      new Option(partyText(size), String(size), false, size === chosen);
    this.party.replaceChildren(...sizes.map(optionOf));
  }

  private async load(game: string, partySize: number): Promise<void> {
    const request = ++this.requests;
    const listed = this.games.find(({ name }) => name === game);
    const byScore = listed?.ranks_by === "score";
    setText(byId("times-title"), boardText(byScore));
    byId("times-list").replaceChildren();
    setText(byId("times-note"), t("Looking…"));
    const { value, refusal } = await fetchLeaderboard(game, partySize);
    if (request !== this.requests) return;
    if (refusal) return setText(byId("times-note"), serverText(refusal.message));
    this.offerParties(value.party_sizes, partySize);
    byId("times-list").replaceChildren(
      ...value.entries.map((time) => lineOf(time, this.ownName(), listed?.type === "script")),
    );
    byId("times-list").querySelector(".own")?.scrollIntoView({ block: "nearest" });
    const none = byScore
      ? t("No score yet. Yours could be first.")
      : t("No time yet. Yours could be first.");
    setText(byId("times-note"), value.entries.length > 0 ? "" : none);
  }
}
