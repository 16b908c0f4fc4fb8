import { replayUrl } from "../net/api";
import type { Packet } from "../protocol/packets";
import { byId, el, setShown, setText } from "./dom";
import { swatch } from "./roster";
import { catchesText, clockText, partyText, verdictText } from "./words";

type Results = Packet<"results">;
type Room = Packet<"roomState">;

// Long enough to see the ending, and to lift a finger that would press a button by mistake.
const curtainMs = 2000;

function showOutcome(results: Results): void {
  const { rank, partySize, replay } = results;
  byId("results").dataset.outcome = results.outcome;
  setText(byId("results-title"), verdictText(results));
  setText(byId("results-time"), clockText(results.seconds, 2));
  const standing = rank === 1 ? "A new best time" : `Number ${rank} among the best times`;
  setText(byId("results-note"), rank > 0 ? `${standing} · ${partyText(partySize)}` : "");
  const lines = results.players.map(({ seat, name, catches }) => {
    const tally = el("span", { class: "quiet" }, catchesText(catches));
    return el("li", {}, swatch(seat), el("span", { class: "who" }, el("bdi", {}, name)), tally);
  });
  byId("results-players").replaceChildren(...lines);
  setShown(byId("results-replay"), replay !== "");
  byId<HTMLAnchorElement>("results-replay").href = replayUrl(replay);
}

function showRematch(room: Room, ownId: number | undefined): void {
  const seated = room.members.filter(({ seat, connected }) => seat !== null && connected);
  const ready = seated.filter((member) => member.wantsRematch).length;
  const note = `${ready} of ${seated.length} ready. The next round starts in a moment.`;
  setText(byId("rematch-note"), ready > 0 ? note : "");
  const own = seated.find(({ id }) => id === ownId);
  setShown(byId("rematch"), own !== undefined);
  byId<HTMLButtonElement>("rematch").disabled = own?.wantsRematch ?? false;
  const nextGame = byId<HTMLSelectElement>("next-game");
  nextGame.value = room.nextGame;
  nextGame.disabled = room.host !== ownId;
  setShown(byId("next-game-field"), nextGame.length > 1);
}

/** The card at the end of a round. */
export class ResultsCard {
  private readonly card = byId("results");
  private curtain: ReturnType<typeof setTimeout> | undefined;

  update(results: Results | null, room: Room, ownId: number | undefined): void {
    if (!results || room.phase !== "results") return this.close();
    showOutcome(results);
    showRematch(room, ownId);
    this.curtain ??= setTimeout(() => {
      setShown(this.card, true);
      byId("rematch").focus();
    }, curtainMs);
  }

  close(): void {
    clearTimeout(this.curtain);
    this.curtain = undefined;
    setShown(this.card, false);
  }
}
