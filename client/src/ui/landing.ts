import { serverText, t } from "../language/language";
import { fetchRoom, roomCodeIn, type Catalog, type GameInfo } from "../net/api";
import type { Refusal } from "../net/link";
import { gameToPlay, inShelfOrder, rememberPick } from "../progress/story";
import { byId, el, setShown, setText } from "./dom";
import { gameTile } from "./game_tile";
import { chooseName, ownName, prepareNameField } from "./own_name";
import { onClick } from "./screens";
import { showSite } from "./site";
import { boardText } from "./words";

/** A game is undefined until the list has come. */
export interface LandingChoices {
  onPrivateRoom(game: string | undefined): void;
  onQuickMatch(game: string | undefined): void;
  onJoin(code: string): void;
  onBestTimes(game: string | undefined): void;
  onGhosts(game: string | undefined): void;
  onReloadGames(): void;
}

function onSubmit(id: string, action: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** The front page. */
export class Landing {
  private game: string | undefined;

  constructor(private readonly choices: LandingChoices) {
    const name = byId<HTMLInputElement>("name");
    name.value = ownName();
    name.addEventListener("input", () => chooseName(name.value));
    name.addEventListener("blur", () => (name.value = ownName()));
    prepareNameField(name);
    showSite();
    onSubmit("start-form", () => choices.onPrivateRoom(this.game));
    onSubmit("join-form", () => void this.join());
    onClick("quick-match", () => choices.onQuickMatch(this.game));
    onClick("open-times", () => choices.onBestTimes(this.game));
    onClick("open-ghosts", () => choices.onGhosts(this.game));
    onClick("reload-games", () => choices.onReloadGames());
  }

  offer(catalog: Catalog): void {
    const first = gameToPlay(catalog, location.search);
    const tiles = inShelfOrder(catalog.games).map((game) => {
      if (game.name === first) this.choose(game);
      return gameTile(game, game.name === first, () => {
        rememberPick(game.name);
        this.choose(game);
      });
    });
    byId("games").replaceChildren(...tiles);
    this.showGamesFault(null);
    byId("games").querySelector(":checked")?.scrollIntoView({ block: "nearest" });
  }

  private choose({ name, title, description, ranks_by }: GameInfo): void {
    setText(byId("open-times"), boardText(ranks_by === "score"));
    this.game = name;
    byId("game-description").replaceChildren(el("strong", {}, title), " ", description);
  }

  showGamesFault(refusal: Refusal | null): void {
    const words = refusal
      ? `${t("The list of stories did not load.")} ${serverText(refusal.message)}`
      : "";
    setText(byId("games-fault"), words);
    setShown(byId("reload-games"), refusal !== null);
    setShown(byId("game-description"), refusal === null);
  }

  /** A wrong code is answered beside its field, where it can be put right. */
  private async join(): Promise<void> {
    const field = byId<HTMLInputElement>("code");
    const code = roomCodeIn(field.value);
    setText(byId("join-fault"), "");
    const { refusal } = await fetchRoom(code);
    if (!refusal) return this.choices.onJoin(code);
    const wrong = t("No room has the code {code}. Check it, or ask your friend for the link.", {
      code,
    });
    setText(
      byId("join-fault"),
      refusal.reason === "no_such_room" ? wrong : serverText(refusal.message),
    );
    field.focus();
  }
}
