import { serverText, t } from "../language/language";
import { fetchLeaderboard, runOf, type GameInfo } from "../net/api";
import { progressIn } from "../progress/progress";
import { byId, el, setShown, setText } from "../ui/dom";
import { closeDialogs, onClick, openDialog } from "../ui/screens";
import { runText } from "../ui/words";
import type { Ghost } from "./ghost";

interface Rival {
  label: string;
  /** The name of its button. */
  dare: string;
  names: string[];
  seconds: number;
  score?: number;
  replay: string | null;
}

const tell = (line: string) => setText(byId("ghosts-note"), line);

/** The dialog that offers ghosts, and the ghost that was chosen in it. */
export class GhostPicker {
  private chosen: Ghost | null = null;
  private requests = 0;

  constructor() {
    onClick("no-ghost", () => (this.chosen = null));
    byId("ghosts").addEventListener("close", () => ++this.requests);
  }

  /** The chosen ghost, if it ran under that game's rules. */
  ghostFor(game: GameInfo | undefined): Ghost | null {
    return this.chosen?.rulesHash === game?.rules_hash ? this.chosen : null;
  }

  /** `start` begins the round, once a ghost is ready. */
  async open(game: GameInfo | undefined, partySize: number, start: () => void): Promise<void> {
    const request = ++this.requests;
    const list = byId("ghosts-list");
    list.replaceChildren();
    setText(byId("ghosts-game"), game?.title ?? "");
    setShown(byId("no-ghost"), this.ghostFor(game) !== null);
    tell(game ? t("Looking…") : t("The list of stories has not loaded."));
    openDialog("ghosts");
    if (!game) return;

    const offer = (rival: Rival) => list.append(this.lineOf(rival, game, start));
    const { value, refusal } = await fetchLeaderboard(game.name, partySize);
    if (request !== this.requests) return;
    if (value && value.rules_hash !== game.rules_hash)
      return tell(t("This game has just changed, so the runs before it are no match for it."));
    const { best } = progressIn(game);
    if (best) offer({ label: t("Your best"), dare: t("Race your best"), names: [], ...best });
    for (const leader of value?.entries.slice(0, 1) ?? [])
      offer({
        label: t("The leader"),
        dare: t("Race the leader"),
        names: leader.names,
        ...runOf(leader),
        replay: leader.replay_id,
      });
    const none = list.childElementCount === 0 ? t("Nobody has won yet. A win leaves a ghost.") : "";
    tell(refusal ? serverText(refusal.message) : none);
  }

  private lineOf(rival: Rival, game: GameInfo, start: () => void): HTMLElement {
    const { label, dare, names } = rival;
    const party = names.flatMap((name, at) => [at > 0 && ", ", el("bdi", {}, name)]);
    const onclick = () => void this.race(rival, game, start);
    const race = { class: "primary", "aria-label": dare, onclick };
    return el(
      "li",
      {},
      el("div", { class: "who" }, label, el("div", { class: "quiet" }, ...party)),
      el("strong", {}, runText(rival)),
      el("button", race, t("Race")),
    );
  }

  private async race({ replay }: Rival, game: GameInfo, start: () => void): Promise<void> {
    const request = ++this.requests;
    if (!replay) return tell(t("That ghost cannot come. The run has no recording."));
    tell(t("Calling the ghost…"));
    const ghost = await import("./ghost")
      .then(({ loadGhost }) => loadGhost(replay, game.rules_hash))
      .catch(() => t("That ghost did not load. Check your connection, or reload the page."));
    if (request !== this.requests) return;
    if (typeof ghost === "string") return tell(ghost);
    this.chosen = ghost;
    closeDialogs();
    start();
  }
}
