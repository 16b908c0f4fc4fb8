// What happened, told about the players and not to one of them.
import { listText, phrase, t } from "../language/language";
import { explainCatch, othersNoiseText } from "../ui/explanation";
import { winnersText } from "../ui/script_words";
import { guardNoun, scriptFailures } from "../ui/words";
import { playerIn } from "../view/frames";
import { firstSighting, type Sighting } from "../view/sightings";
import { nameAt, type Recording, type TimedEvent } from "./recording";

const captionSeconds = 5;
/** A catch is told along with whatever follows it within this time. */
const momentSeconds = 2;
/** More would cover the scene. */
const mostReasons = 3;

const lossCaptions: Record<string, string> = {
  ...scriptFailures,
  time: phrase("Time ran out"),
  out: phrase("Everybody is out"),
  left: phrase("Everybody left"),
  lives: phrase("The last life is gone"),
};

const objectiveDeeds: Record<string, string> = {
  rope: phrase("{name} untied a rope"),
  key: phrase("{name} took the key"),
};

export interface Caption {
  headline: string;
  detail: string;
}

function firstSightingBefore({ snapshots, game }: Recording, tick: number, seat: number | null) {
  let start = tick - 1;
  while (start > 0 && playerIn(snapshots[start - 1], seat)?.meter) --start;
  const since = snapshots.slice(start, tick - 1);
  return since.reduce<Sighting | null>(
    (soFar, one) => firstSighting(soFar, one, seat, game.stage.sight),
    null,
  );
}

export function captionOf(recording: Recording, { tick, event }: TimedEvent): Caption {
  const { stage } = recording.game;
  const nameOf = (seat: number) => nameAt(recording, seat, tick);
  const name = nameOf(event.player ?? 0);
  const plain = (headline: string) => ({ headline, detail: "" });
  switch (event.kind) {
    case "noise":
      return plain(t("{name} made a noise", { name }));
    case "objective": {
      const kind = stage.objectives.at(event.objective ?? 0)?.kind ?? "usual";
      return plain(t(objectiveDeeds[kind] ?? phrase("{name} reached the goal"), { name }));
    }
    case "won": {
      const { players, standings, winner } = recording.snapshots[tick - 1];
      const winners = winnersText(
        players.map(({ seat }) => seat),
        standings,
        nameOf,
      );
      return plain(
        winners ??
          (winner === null ? t("They made it!") : t("{name} wins!", { name: nameOf(winner) })),
      );
    }
    case "lost":
      return plain(t(lossCaptions[event.cause] ?? phrase("The round is lost")));
    default: {
      if (stage.script && event.guard === null) return plain(t("{name} was caught", { name }));
      const chased = t("{guard} chases {name}", { guard: guardNoun(stage), name });
      const noise =
        event.noiseMaker === null ? "" : ` ${othersNoiseText(nameOf(event.noiseMaker))}`;
      const sight = event.cause === "touch" ? null : event.sight;
      const first = firstSightingBefore(recording, tick, event.player);
      const context = { first, stillVisibility: recording.stageDetails.stillVisibility };
      return {
        headline: event.kind === "caught" ? t("{name} was caught", { name }) : chased,
        detail: explainCatch({ ...event, sight }, stage, nameOf, context).rule + noise,
      };
    }
  }
}

/** Names everybody who was caught, and gives the followed player's reason first. */
function captionOfCatches(
  recording: Recording,
  catches: TimedEvent[],
  followed: number | null,
): Caption {
  if (catches.length === 1) return captionOf(recording, catches[0]);
  const nameOf = ({ tick, event }: TimedEvent) => nameAt(recording, event.player ?? 0, tick);
  const names = catches.map(nameOf);
  const isFollowed = ({ event }: TimedEvent) => Number(event.player === followed);
  const reasons = [...catches]
    .sort((one, other) => isFollowed(other) - isFollowed(one))
    .slice(0, mostReasons)
    .map((timed) => `${nameOf(timed)}: ${captionOf(recording, timed).detail}`);
  return {
    headline: t("{names} were caught", { names: listText(names) }),
    detail: reasons.join("\n"),
  };
}

/** Of the latest moment that is still fresh on a tick. Noises show in the scene alone. */
export function captionAt(
  recording: Recording,
  tick: number,
  followed: number | null = null,
): Caption | null {
  const { events, game, snapshots, whole } = recording;
  if (tick === snapshots.length && snapshots[tick - 1].outcome === "playing") {
    const detail = whole ? t("The round was not played to its end.") : t("The rest was not saved.");
    return { headline: t("The replay stops here"), detail };
  }
  const fresh = events.filter(
    (timed) =>
      timed.event.kind !== "noise" &&
      timed.tick <= tick &&
      tick - timed.tick < captionSeconds * game.tickRate,
  );
  const latest = fresh.at(-1);
  if (!latest) return null;
  const caption = captionOf(recording, latest);
  const catches = fresh.filter(
    ({ tick: at, event }) =>
      event.kind === "caught" && latest.tick - at < momentSeconds * game.tickRate,
  );
  if (catches.length === 0) return caption;
  const caught = captionOfCatches(recording, catches, followed);
  if (latest.event.kind === "caught") return caught;
  return { headline: caption.headline, detail: `${caught.headline}.\n${caught.detail}` };
}
