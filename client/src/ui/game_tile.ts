import { locale, t } from "../language/language";
import type { GameInfo } from "../net/api";
import { withPass } from "../net/pass";
import { progressIn, starsText } from "../progress/progress";
import { chapterNumber } from "../progress/story";
import { el } from "./dom";
import { runText } from "./words";

const dayStyle = { day: "numeric", month: "short", timeZone: "UTC" } as const;

function kindText({ name, title, day }: GameInfo): string {
  if (day)
    return `${t("Today’s challenge")} · ${new Date(day).toLocaleDateString(locale(), dayStyle)}`;
  const chapter = chapterNumber(name);
  return chapter === null || title.startsWith(String(chapter))
    ? ""
    : t("Chapter {chapter}", { chapter });
}

/** A game on the front page: a radio button that wears its picture, stars and best score. */
export function gameTile(game: GameInfo, checked: boolean, onchange: () => void): HTMLElement {
  const { name, title, day, picture } = game;
  const { stars, best } = progressIn(game);
  const marks = starsText(stars, game.par_seconds, game.type === "script");
  const count = t("{earned} of {total} stars", {
    earned: marks.split("★").length - 1,
    total: marks.length,
  });
  const [kindId, recordId] = [`kind-of-${name}`, `record-of-${name}`];
  const radio = { type: "radio", name: "game", value: name, checked, onchange };
  return el(
    "label",
    { class: day ? "tile today" : "tile" },
    el("input", { ...radio, "aria-label": title, "aria-describedby": `${kindId} ${recordId}` }),
    el(
      "span",
      { class: "face" },
      el("img", { loading: "lazy", alt: "", src: withPass(`${picture}&size=small`) }),
      el("span", { id: kindId, class: "kind" }, kindText(game)),
      el("strong", {}, title),
      el(
        "span",
        { id: recordId, class: "record" },
        el("span", { class: "earned", role: "img", "aria-label": count }, marks),
        best !== null && el("span", {}, runText(best)),
      ),
    ),
  );
}
