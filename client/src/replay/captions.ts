// What happened, told about the players and not to one of them.
import { explainCatch, guardNoun } from "../ui/words";
import { nameAt, type Recording, type TimedEvent } from "./recording";

const captionSeconds = 5;

const lossCaptions: Record<string, string> = {
  time: "Time ran out",
  out: "Everybody is out",
  left: "Everybody left",
};

const objectiveDeeds: Record<string, string> = { rope: "untied a rope", key: "took the key" };

export interface Caption {
  headline: string;
  detail: string;
}

export function captionOf(recording: Recording, { tick, event }: TimedEvent): Caption {
  const { stage } = recording.game;
  const nameOf = (seat: number) => nameAt(recording, seat, tick);
  const who = nameOf(event.player ?? 0);
  const plain = (headline: string) => ({ headline, detail: "" });
  switch (event.kind) {
    case "noise":
      return plain(`${who} made a noise`);
    case "objective": {
      const kind = stage.objectives.at(event.objective ?? 0)?.kind ?? "usual";
      return plain(`${who} ${objectiveDeeds[kind] ?? "reached the goal"}`);
    }
    case "won":
      return plain(
        recording.snapshots[tick - 1].winner === null ? "They made it!" : `${who} wins!`,
      );
    case "lost":
      return plain(lossCaptions[event.cause] ?? "The round is lost");
    default: {
      const chased = `${guardNoun(stage.guardModel)} chases ${who}`;
      const noise =
        event.noiseMaker === null
          ? ""
          : ` ${nameOf(event.noiseMaker)}’s noise had turned his head.`;
      const sight = event.cause === "touch" ? null : event.sight;
      return {
        headline: event.kind === "caught" ? `${who} was caught` : chased,
        detail: explainCatch({ ...event, sight }, stage, nameOf).rule + noise,
      };
    }
  }
}

/** Of the latest event that is still fresh on a tick. Noises show in the scene alone. */
export function captionAt(recording: Recording, tick: number): Caption | null {
  const { events, game, snapshots, whole } = recording;
  if (tick === snapshots.length && snapshots[tick - 1].outcome === "playing") {
    const detail = whole ? "The round was not played to its end." : "The rest was not saved.";
    return { headline: "The replay stops here", detail };
  }
  const fresh = events.filter(
    (timed) =>
      timed.event.kind !== "noise" &&
      timed.tick <= tick &&
      tick - timed.tick < captionSeconds * game.tickRate,
  );
  const latest = fresh.pop();
  if (!latest) return null;
  const caption = captionOf(recording, latest);
  // The last catch and the loss fall on one tick, and the catch holds the reason.
  const cause = fresh.find(({ tick: at, event }) => at === latest.tick && event.kind === "caught");
  return cause && latest.event.kind === "lost"
    ? { ...caption, detail: captionOf(recording, cause).detail }
    : caption;
}
