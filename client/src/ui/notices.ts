// Words that come and go over the scene.
import { gameText, serverText, t } from "../language/language";
import { sightLineSeconds } from "../view/frames";
import type { Role } from "../world/stage";
import { byId, el, setText } from "./dom";
import type { Explanation } from "./explanation";
import { preferences } from "./storage";

const titleMs = 2200;
const captionMs = 2500;
const announcementMs = 12_000;
const briefingMs = 6000;
const namingMs = 10_000;
const maxCaptions = 3;

const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();

/** Takes the place of whatever was planned for that element. */
function plan(element: Element, delayMs: number, clear: () => void): void {
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(clear, delayMs));
}

export function showTitle(text: string, lifeMs = titleMs): void {
  const title = byId("title");
  title.replaceChildren(el("span", {}, text));
  plan(title, lifeMs, () => title.replaceChildren());
}

/** An operator's own words are verbatim. */
export function showAnnouncement(text: string, isVerbatim = false): void {
  const notice = byId("announcement");
  setText(notice, isVerbatim ? text : serverText(text));
  plan(notice, announcementMs, () => setText(notice, ""));
}

/** `pan` runs from -1, the left, to 1. */
export function showCaption(words: string, pan: number): void {
  const captions = byId("captions");
  const text = pan < -0.4 ? `‹ ${words}` : pan > 0.4 ? `${words} ›` : words;
  const same = [...captions.children].find((line) => line.textContent === text);
  const line = same ?? el("p", { class: "chip" }, text);
  captions.prepend(line);
  plan(line, captionMs, () => line.remove());
  if (captions.childElementCount > maxCaptions) captions.lastElementChild?.remove();
}

export function showExplanation(explanation: Explanation, sketch: SVGElement | null): void {
  byId("why-sketch").replaceChildren(...(sketch ? [sketch] : []));
  const card = byId("why");
  for (const [part, text] of Object.entries(explanation)) setText(byId(`why-${part}`), text);
  card.hidden = false;
  plan(card, sightLineSeconds * 1000, () => (card.hidden = true));
}

export function hideExplanation(): void {
  byId("why").hidden = true;
}

/** Tells the player the role that they have just been given. Without one, it is put away. */
export function showBriefing(role: Role | undefined): void {
  const card = byId("briefing");
  card.hidden = role === undefined;
  if (!role) return;
  setText(byId("briefing-role"), t("Your role: {role}", { role: gameText(role.title) }));
  setText(byId("briefing-goal"), gameText(role.goal));
  plan(card, briefingMs, () => (card.hidden = true));
}

/** Tells a newcomer their made-up name, beside a button that changes it. */
export function offerRename(): void {
  const offer = byId("naming");
  offer.hidden = false;
  plan(offer, namingMs, () => {
    offer.hidden = true;
    preferences.set("toldName", "yes");
  });
}
