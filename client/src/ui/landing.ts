import { fetchRoom, roomCodeIn, type Catalog } from "../net/api";
import { byId, el, setText } from "./dom";
import { onClick } from "./screens";
import { preferences } from "./storage";

/** A game is undefined until the list has come, and then the server's default is meant. */
export interface LandingChoices {
  onPrivateRoom(game: string | undefined): void;
  onQuickMatch(game: string | undefined): void;
  onJoin(code: string): void;
  onBestTimes(game: string | undefined): void;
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
    name.value = preferences.get("name");
    name.addEventListener("input", () => preferences.set("name", name.value.trim()));
    onSubmit("start-form", () => choices.onPrivateRoom(this.game));
    onSubmit("join-form", () => void this.join());
    onClick("quick-match", () => choices.onQuickMatch(this.game));
    onClick("open-times", () => choices.onBestTimes(this.game));
  }

  offer(catalog: Catalog): void {
    const tiles = catalog.games.map(({ name, title, description }) => {
      const choose = () => {
        this.game = name;
        setText(byId("game-description"), description);
      };
      const checked = name === catalog.default;
      if (checked) choose();
      const radio = el("input", {
        type: "radio",
        name: "game",
        value: name,
        checked,
        onchange: choose,
      });
      return el("label", {}, radio, title);
    });
    byId("games").replaceChildren(...tiles);
  }

  /** A wrong code is answered beside its field, where it can be put right. */
  private async join(): Promise<void> {
    const field = byId<HTMLInputElement>("code");
    const code = roomCodeIn(field.value);
    setText(byId("join-fault"), "");
    const { refusal } = await fetchRoom(code);
    if (!refusal) return this.choices.onJoin(code);
    const wrong = `No room has the code ${code}. Check it, or ask your friend for the link.`;
    setText(byId("join-fault"), refusal.reason === "no_such_room" ? wrong : refusal.message);
    field.focus();
  }
}
