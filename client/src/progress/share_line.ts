import { t } from "../language/language";
import { copyField } from "../ui/invite";
import { byId, setShown, setText } from "../ui/dom";
import { site } from "../ui/site";
import { catchesText, runText } from "../ui/words";

export interface DayResult {
  game: string;
  day: string;
  /** Null for a loss. */
  seconds: number | null;
  score?: number;
  stars: string;
  /** Null in a game that has none. */
  catches: number | null;
}

/** Its link leads to the game, never to the room or the replay, which would show the route. */
export function shareLine(result: DayResult, pageUrl: string): string {
  const { game, day, seconds, score, stars, catches } = result;
  const run = seconds === null ? t("no luck") : `${runText({ seconds, score })} ${stars}`;
  const link = new URL(`./?game=${encodeURIComponent(game)}`, pageUrl).href;
  const caught = catches === null ? [] : [catchesText(catches)];
  return [`${site().name} ${day}`, run, ...caught, link].join(" · ");
}

/** Null takes the line off the results. */
export function showShareLine(result: DayResult | null): void {
  setShown(byId("day-share"), result !== null);
  byId<HTMLInputElement>("day-line").value = result ? shareLine(result, location.href) : "";
  setText(byId("copy-day"), t("Share"));
}

export async function copyShareLine(): Promise<void> {
  setText(byId("copy-day"), (await copyField(byId("day-line"))) ? t("Copied") : t("Selected"));
}
