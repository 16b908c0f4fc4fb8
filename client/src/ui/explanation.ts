// Why a player was seen or caught, in words.
import { numberText, t } from "../language/language";
import type { Packet } from "../protocol/packets";
import type { Sighting } from "../view/sightings";
import { isSeen } from "../world/sight";
import type { Stage } from "../world/stage";
import { guardNoun } from "./words";

export interface Explanation {
  title: string;
  rule: string;
  /** Empty if no noise had drawn the guard. */
  noise: string;
  advice: string;
}

/** A catch in plain view is told by how it began, where that is known. */
export function sightingToTell(event: Packet<"gameEvent">, first: Sighting | null) {
  return event.sight?.rule === "in_view" ? (first ?? event.sight) : event.sight;
}

export function othersNoiseText(name: string): string {
  return t("{name}’s noise had turned his head.", { name });
}

function noiseText({ noiseMaker, player }: Packet<"gameEvent">, nameOf: (seat: number) => string) {
  if (noiseMaker === null) return "";
  if (noiseMaker === player) return t("Your own noise had turned his head.");
  return othersNoiseText(nameOf(noiseMaker));
}

function explainView(seen: Sighting, isFirst: boolean, { night, fullAngleDeg }: Stage["sight"]) {
  const isLit = night && seen.distance > night.darkRange;
  const values = {
    how: isLit ? t("In a lantern’s light") : t("In plain view"),
    distance: Math.round(seen.distance),
    angle: Math.round(seen.offsetDeg),
  };
  return {
    rule: isFirst
      ? t("{how}: {distance} blocks away, {angle}° off his gaze at first sight.", values)
      : t("{how}: {distance} blocks away, {angle}° off his gaze.", values),
    advice: night
      ? t("In the dark he sees {distance} blocks.", { distance: night.darkRange })
      : t("He sees {angle}° to each side.", { angle: fullAngleDeg / 2 }),
  };
}

/** Why a catch or a chase happened, told to the player whom it befell. */
export function explainCatch(
  event: Packet<"gameEvent">,
  stage: Pick<Stage, "guardModel" | "guardOutfit" | "sight">,
  nameOf: (seat: number) => string,
  { first = null, stillVisibility = 1 }: { first?: Sighting | null; stillVisibility?: number } = {},
): Explanation {
  const sight = sightingToTell(event, first);
  const guard = guardNoun(stage);
  const told = { title: t("Why was I seen?"), noise: noiseText(event, nameOf) };
  if (sight && isSeen(sight.rule) && stillVisibility === 0) {
    const distance = Math.round(sight.distance);
    const rule = t("Moving while he watched, {distance} blocks away.", { distance });
    return { ...told, rule, advice: t("He sees only what moves. Freeze when he turns.") };
  }
  if (sight?.rule === "close_range") {
    const values = { guard: guard.toLowerCase(), distance: numberText(sight.distance, 1) };
    const rule = t("Too close: {guard} was {distance} blocks away.", values);
    const distance = stage.sight.closeRange;
    return {
      ...told,
      rule,
      advice: t("Within {distance} blocks no cover hides you.", { distance }),
    };
  }
  if (sight?.rule === "in_view")
    return { ...told, ...explainView(sight, sight === first, stage.sight) };
  return {
    ...told,
    title: t("Why was I caught?"),
    rule: t("{guard} came within arm’s reach.", { guard }),
    advice: t("His touch counts, seen or not."),
  };
}
