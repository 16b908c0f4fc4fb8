import { Speaker } from "../audio/speaker";
import { Controls } from "../controls/controls";
import { steerMenusByPad } from "../controls/pad_menus";
import { GhostPicker } from "../ghost/ghost_picker";
import { phrase, t } from "../language/language";
import {
  createRoom,
  explainRefusal,
  fetchCatalog,
  findMatch,
  roomCodeIn,
  type Catalog,
} from "../net/api";
import type { Refusal } from "../net/link";
import { Journal } from "../progress/journal";
import { copyShareLine } from "../progress/share_line";
import { gameToPlay } from "../progress/story";
import type { JoinRequest } from "../protocol/packets";
import { Renderer } from "../render/renderer";
import { BestTimes, fillWithGames } from "../ui/best_times";
import { learnKeyboardLayout } from "../ui/control_names";
import { byId, setText } from "../ui/dom";
import { Landing } from "../ui/landing";
import { ownName } from "../ui/own_name";
import { showProblem } from "../ui/problem";
import { goHome, onClick, showScreen } from "../ui/screens";
import { wirePings } from "./pinger";
import { wireMute, wireRoomButtons } from "./room_buttons";
import { identity, joinRequestFor } from "./seat";
import { Session } from "./session";

const noGraphics: Refusal = {
  reason: "no_graphics",
  message: phrase("It needs WebGL 2. Turn on hardware acceleration, or try another browser."),
};

const pictureLost = phrase(
  "The browser dropped the picture. If it does not come back, reload the page.",
);

/** The front page is painted first. */
const prepareAfterMs = 200;

function makeRenderer(canvas: HTMLCanvasElement): Renderer {
  const renderer = new Renderer(canvas);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => (renderer.options.reducedMotion = calm.matches);
  calm.addEventListener("change", follow);
  follow();
  canvas.addEventListener("webglcontextlost", () =>
    setText(byId("picture-notice"), t(pictureLost)),
  );
  canvas.addEventListener("webglcontextrestored", () => setText(byId("picture-notice"), ""));
  return renderer;
}

/** The page as a whole: it leads from the front page into a room, and out again on a refusal. */
export class App {
  session: Session | null = null;
  renderer: Renderer | null = null;
  private catalog: Catalog | null = null;
  private catalogLoaded = Promise.resolve();
  private journal: Journal | null = null;
  private readonly ghosts = new GhostPicker();
  private readonly speaker = new Speaker();
  private readonly controls = new Controls(byId("game"));
  private readonly bestTimes = new BestTimes(() => this.session?.own?.name ?? ownName());
  private readonly landing = new Landing({
    onPrivateRoom: (game) => void this.startRoom(game),
    onQuickMatch: (game) => void this.quickMatch(game),
    onJoin: (code) => this.enter(joinRequestFor(code)),
    onBestTimes: (game) => void this.openBestTimes(game, 1),
    onGhosts: (game) => void this.offerGhostsOf(game),
    onReloadGames: () => void this.loadCatalog(),
  });

  start(): void {
    wireMute(this.speaker);
    wireRoomButtons(() => this.session, this.controls);
    onClick("results-times", () => {
      const { game, results } = this.session?.link.mirror ?? {};
      void this.openBestTimes(game?.name, results?.partySize ?? 1);
    });
    onClick("results-ghosts", () => this.offerGhostsOfRound());
    onClick("copy-day", () => void copyShareLine());
    steerMenusByPad();
    addEventListener("popstate", () => location.reload());
    // A page that Back takes from the browser's cache has lost its socket.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    const hurry = () => document.hidden || this.session?.link.hurry();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
    void learnKeyboardLayout();
    this.catalogLoaded = this.loadCatalog();

    const code = roomCodeIn(new URLSearchParams(location.search).get("room") ?? "");
    if (code) return this.enter(joinRequestFor(code));
    showScreen("landing");
    // While the front page is read, so that Play need not wait for it.
    void this.catalogLoaded.then(() => setTimeout(() => this.prepareRenderer(), prepareAfterMs));
  }

  /** Null where WebGL 2 is missing. */
  private prepareRenderer(): Renderer | null {
    try {
      return (this.renderer ??= makeRenderer(byId<HTMLCanvasElement>("view")));
    } catch {
      return null;
    }
  }

  private async loadCatalog(): Promise<void> {
    const { value, refusal } = await fetchCatalog();
    if (refusal) return this.landing.showGamesFault(refusal);
    this.catalog = value;
    this.landing.offer(value);
    fillWithGames(byId("next-game"), value.games);
  }

  private async openBestTimes(game: string | undefined, partySize: number): Promise<void> {
    if (!this.catalog) await this.loadCatalog();
    this.bestTimes.open(this.catalog?.games ?? [], game ?? this.catalog?.default ?? "", partySize);
  }

  /** A press may come before the list of games. If that fails, the server's default is meant. */
  private async usualGame(): Promise<string | undefined> {
    await this.catalogLoaded;
    return this.catalog ? gameToPlay(this.catalog, location.search) : undefined;
  }

  private async offerGhostsOf(game: string | undefined): Promise<void> {
    game ??= await this.usualGame();
    const games = (await fetchCatalog()).value?.games;
    const listed = games?.find(({ name }) => name === game);
    await this.ghosts.open(listed, 1, () => void this.startRoom(game));
  }

  private offerGhostsOfRound(): void {
    const { link } = this.session ?? {};
    const listed = this.journal?.listed;
    void this.ghosts.open(listed, link?.mirror.results?.partySize ?? 1, () => {
      if (listed && link?.mirror.room?.nextGame !== listed.name)
        link?.send({ type: "chooseGame", game: listed.name });
      link?.send({ type: "rematch" });
    });
  }

  private async startRoom(game: string | undefined): Promise<void> {
    showScreen("waiting");
    game ??= await this.usualGame();
    const { value, refusal } = await createRoom(game);
    if (refusal) this.refuse(refusal, () => void this.startRoom(game));
    else this.enter(joinRequestFor(value.code));
  }

  private async quickMatch(game: string | undefined): Promise<void> {
    showScreen("waiting");
    game ??= await this.usualGame();
    const room = (await findMatch(game)).value?.code;
    if (room) this.enter({ room, ...identity() }, { game, ...identity() });
    else this.enter({ game, ...identity() });
  }

  /** `otherwise` is tried, with no word to the player, if the room does not let them in. */
  private enter(join: JoinRequest, otherwise?: JoinRequest): void {
    this.session?.end();
    showScreen("waiting");
    const renderer = this.prepareRenderer();
    if (!renderer) return this.refuse(noGraphics, () => this.enter(join));
    const devices = { renderer, controls: this.controls, speaker: this.speaker };
    this.session = new Session(join, devices, async (refusal, lastRound) => {
      if (otherwise && !join.token) return this.enter(otherwise);
      this.refuse(await explainRefusal(refusal, join), () => this.enter(join), lastRound);
    });
    const journal = (this.journal = new Journal(this.session));
    this.session.onRound = () => journal.onRound();
    this.session.ghost = () => this.ghosts.ghostFor(journal.listed);
    this.session.onResults = () => {
      void journal.onResults();
      this.bestTimes.refresh();
      if (!this.catalog) void this.loadCatalog();
    };
    wirePings(byId<HTMLCanvasElement>("view"), renderer, this.session);
  }

  private refuse(refusal: Refusal, retry: () => void, lastRound: HTMLElement[] = []): void {
    const link = this.session?.link;
    const steps = {
      retry,
      resume: retry,
      reload: () => location.reload(),
      watch: () => this.enter({ ...link?.join, spectate: true }),
      newRoom: () => void this.startRoom(link?.mirror.game?.name),
      home: goHome,
    };
    showProblem(refusal, steps, lastRound);
  }
}
