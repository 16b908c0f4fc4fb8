// The party's lives, the guard's wariness and the stars, wherever they are shown.
import { catchesOf, neverCaughtStar, starsOf } from "../game/stars";
import { t } from "../language/language";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import type { Situation } from "../view/situation";
import type { Stage } from "../world/stage";
import { byId, el, setAttribute, setShown, setText } from "./dom";
import { clockText, livesText, scoreText, warinessText } from "./words";

type Stakes = Snapshot["stakes"];
type Details = Situation["details"];

const maxHearts = 5;

function showLives(row: HTMLElement, left: number, lives: number): void {
  setShown(row, lives > 0);
  const label = livesText(left, lives);
  if (row.getAttribute("aria-label") === label) return;
  setAttribute(row, "aria-label", label);
  const heart = (lit: boolean) => el("i", { class: lit ? "heart" : "heart spent" });
  if (lives > maxHearts) row.replaceChildren(heart(left > 0), String(left));
  else row.replaceChildren(...Array.from({ length: lives }, (_, at) => heart(at < left)));
}

/** The play page and the replay page both have its elements. */
export function showStakes(stakes: Stakes, { lives }: Details, { roles, role }: Stage): void {
  // A guard whom a player steers does not grow wary.
  const wariness = roles ? "" : warinessText(stakes?.wariness ?? 0);
  setShown(byId("stakes"), stakes !== null && (lives > 0 || wariness !== ""));
  const { livesLeft = 0, catches = 0 } = stakes ?? {};
  // Against a played guard, a larger party has more lives than the game's own number.
  showLives(byId("lives"), livesLeft, roles && lives > 0 ? livesLeft + catches : lives);
  const note = role?.controls === "gaze" ? t("their lives") : wariness;
  setShown(byId("wariness"), note !== "");
  setText(byId("wariness"), note);
}

/** How the score came about, and the stars that it earns. Nothing in a game with no stakes. */
export function showScore(
  results: Packet<"results">,
  stakes: Stakes,
  details: Details,
  stage: Stage | undefined,
): void {
  const sum = scoreText(results.seconds, catchesOf(results, stakes), details.catchPriceSeconds);
  setShown(byId("results-sum"), sum !== "");
  setText(byId("results-sum"), sum);

  const labels = [
    stage?.cage ? t("Freed") : t("Won"),
    t("Never caught"),
    t("Par {time}", { time: clockText(details.parSeconds) }),
  ];
  const stars = starsOf(results, stakes, details).map((earned, at) => {
    const label = earned ? t("Earned:") : t("Missed:");
    const star = el("i", { class: "results-star", role: "img", "aria-label": label });
    return el("li", { class: earned && "earned" }, star, labels[at]);
  });
  if (stage?.script) stars.splice(neverCaughtStar, 1);
  setShown(byId("results-stars"), details.parSeconds > 0);
  byId("results-stars").replaceChildren(...(details.parSeconds > 0 ? stars : []));
}
