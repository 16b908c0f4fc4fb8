import type { Session } from "../game/session";
import { catchesOf, starsOf } from "../game/stars";
import { fetchCatalog, type GameInfo } from "../net/api";
import type { Packet } from "../protocol/packets";
import { tabMemory } from "../ui/storage";
import { isBeaten } from "../view/standings";
import { noteWin, starsText } from "./progress";
import { showShareLine } from "./share_line";
import { chapterAfter, chapterNumber, forgetPick } from "./story";

/** Follows a session's rounds: it keeps their wins, turns to the next chapter and offers the day's line. */
export class Journal {
  /** The round's game as it was listed when the round began, since the rules or the day may change. */
  listed: GameInfo | undefined;
  private games: GameInfo[] = [];
  private seen: { game: Packet<"startGame">; round: number } | null = null;
  private asking: Promise<void> = Promise.resolve();

  constructor(private readonly session: Session) {}

  /** Call it when a round is staged. */
  onRound(): void {
    const { game, snapshot } = this.session.link.mirror;
    if (!game || !snapshot) return;
    // The game is sent anew when its rules change, but also after a dropped connection.
    const isSame = game === this.seen?.game || snapshot.round === this.seen?.round;
    if (!isSame || game.name !== this.seen?.game.name) {
      this.listed = undefined;
      this.asking = this.ask();
    }
    this.seen = { game, round: snapshot.round };
  }

  async onResults(): Promise<void> {
    showShareLine(null);
    await this.asking;
    if (!this.listed) await this.ask();
    const { results, snapshot, stageDetails } = this.session.link.mirror;
    const { listed } = this;
    if (!results || !snapshot || !listed) return;
    if (results.outcome === "won") this.turnToNextChapter(listed.name);
    const own = results.players.find(({ seat }) => seat === snapshot.seat);
    if (!own || own.seat === null) return;

    const { seconds, replay, outcome } = results;
    const standing = snapshot.standings.at(own.seat);
    const won = outcome === "won" && !isBeaten(snapshot, own.seat);
    const score = listed.ranks_by === "score" ? standing?.score : undefined;
    const isScripted = listed.type === "script";
    const stars = starsOf(results, snapshot.stakes, stageDetails);
    if (won) noteWin(listed, stars, { seconds, score, replay });
    if (won && chapterNumber(listed.name) !== null) forgetPick();
    if (!listed.day) return;
    showShareLine({
      game: listed.name,
      day: listed.day,
      seconds: won ? seconds : null,
      score,
      stars: starsText(stars, stageDetails.parSeconds, isScripted),
      catches: isScripted ? null : catchesOf(results, snapshot.stakes),
    });
  }

  private async ask(): Promise<void> {
    this.games = (await fetchCatalog()).value?.games ?? [];
    this.listed = this.games.find(({ name }) => name === this.session.link.mirror.game?.name);
  }

  /** Once a round, so that results which come again leave the host's own choice alone. */
  private turnToNextChapter(game: string): void {
    const { link, own } = this.session;
    const { room, roomOrder, snapshot } = link.mirror;
    const next = chapterAfter(game, this.games);
    const round = `${room?.code} ${snapshot?.round}`;
    if (!next || roomOrder.event || room?.nextGame !== game || room.host !== own?.id) return;
    if (tabMemory.get("turned") === round) return;
    tabMemory.set("turned", round);
    link.send({ type: "chooseGame", game: next.name });
  }
}
