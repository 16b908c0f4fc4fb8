// How the state of a round is put into words.
import type { Packet } from "../protocol/packets";
import type { PlayerView } from "../protocol/snapshot";
import type { Sighting } from "../view/sightings";
import { tasksOf, type ObjectiveNews } from "../world/objectives";
import { isSeen } from "../world/sight";
import type { GuardPose, ObjectiveKind, Stage } from "../world/stage";

export function guardNoun({
  guardModel,
  guardOutfit,
}: Pick<Stage, "guardModel" | "guardOutfit">): string {
  if (guardModel === "cat") return "The cat";
  return guardOutfit === "wizard" ? "The wizard" : "The guard";
}

/** "1:23", or with two decimals "1:23.45". */
export function clockText(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(Math.max(0, seconds) * scale + 1e-6);
  const rest = ((units % (60 * scale)) / scale).toFixed(decimals);
  return `${Math.floor(units / (60 * scale))}:${rest.padStart(decimals ? decimals + 3 : 2, "0")}`;
}

export function pointsText(score: number): string {
  return Math.abs(score) === 1 ? `${score}\u00a0point` : `${score}\u00a0points`;
}

/** What a run is ranked by: its points if it has any, or else its time. */
export function runText({ seconds, score }: { seconds: number; score?: number }): string {
  return score === undefined ? clockText(seconds, 2) : pointsText(score);
}

export function partyText(size: number): string {
  return size === 1 ? "Solo" : `Party of ${size}`;
}

export function catchesText(catches: number): string {
  return ["never caught", "caught once", "caught twice"][catches] ?? `caught ${catches} times`;
}

export function livesText(lives: number): string {
  return lives === 1 ? "1 life" : `${lives} lives`;
}

/** What so many catches add to the time: "+30 s", or nothing. */
export function priceText(catches: number, priceSeconds: number): string {
  const seconds = Number((catches * priceSeconds).toFixed(2));
  return seconds > 0 ? `+${seconds}\u00a0s` : "";
}

/** "1:08.20 + 2 catches at 15 s", or nothing where the score is the time alone. */
export function scoreText(score: number, catches: number, priceSeconds: number): string {
  if (catches * priceSeconds === 0) return "";
  const time = clockText(score - catches * priceSeconds, 2);
  return `${time} + ${catches === 1 ? "1 catch" : `${catches} catches`} at ${priceSeconds}\u00a0s`;
}

/** How many times as fast as at first the guard sweeps, and ends his naps. */
export function warinessText(wariness: number): string {
  return wariness > 0 ? `Wary ×${Number((1 + wariness).toFixed(2))}` : "";
}

const poseWords: Record<GuardPose, string> = {
  asleep: "Asleep",
  waking: "Waking!",
  calm: "On watch",
  listening: "Listening",
  spotting: "Spotted!",
  chasing: "Chasing!",
};

const turnedBackWords: Partial<typeof poseWords> = { asleep: "Looking away", waking: "Turning!" };

export function poseText(pose: GuardPose, guardsSleep: boolean): string {
  return (guardsSleep ? undefined : turnedBackWords[pose]) ?? poseWords[pose];
}

/** Where only moving counts, a player who stands in view has nothing to fear. */
export function isExposed(player: Pick<PlayerView, "seen" | "moving">, stillVisibility: number) {
  return player.seen && (player.moving || stillVisibility > 0);
}

/** What an empty meter says. */
export function exposureText(player: PlayerView, stillVisibility: number): string {
  if (player.sheltered) return "Safe for a moment";
  if (isExposed(player, stillVisibility)) return "In view!";
  return player.seen ? "Keep still" : "";
}

const objectiveWords: Record<ObjectiveKind, { noun: string; task: string; verb: string }> = {
  usual: { noun: "Goal", task: "Reach the goal", verb: "use" },
  rope: { noun: "Rope", task: "Untie the rope", verb: "untie" },
  key: { noun: "Key", task: "Take the key", verb: "take" },
  vault: { noun: "Vault", task: "Reach the vault", verb: "open" },
  finish: { noun: "Finish", task: "Get across", verb: "finish" },
};

export function objectiveVerb(kind: ObjectiveKind): string {
  return objectiveWords[kind].verb;
}

/** What to do next: "Rope 2 of 3", or "Take the key". */
export function objectiveText(objectives: Stage["objectives"], done: number): string {
  const active = objectives.at(done);
  if (!active) return objectives.length > 0 ? "Done!" : "";
  const alike = objectives.filter(({ kind }) => kind === active.kind);
  const { noun, task } = objectiveWords[active.kind];
  return alike.length > 1 ? `${noun} ${alike.indexOf(active) + 1} of ${alike.length}` : task;
}

/** The same for objectives in any order, of which it counts those that are in play. */
export function progressText(objectives: Stage["objectives"], news: ObjectiveNews): string {
  const tasks = tasksOf(objectives, news);
  const done = tasks.filter(({ state }) => state === "done");
  const left = tasks.filter(({ state }) => state === "open" || state === "waiting");
  return objectiveText([...done, ...left], done.length);
}

/** For the top left. A script's objectives, if it has any, mean what it makes of them. */
export function taskText({ script, goal, objectives }: Stage, news: ObjectiveNews): string {
  return script ? goal : progressText(objectives, news);
}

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

/** Why a catch or a chase happened, told to the player whom it befell. */
export function explainCatch(
  event: Packet<"gameEvent">,
  stage: Pick<Stage, "guardModel" | "guardOutfit" | "sight">,
  nameOf: (seat: number) => string,
  { first = null, stillVisibility = 1 }: { first?: Sighting | null; stillVisibility?: number } = {},
): Explanation {
  const { noiseMaker } = event;
  const sight = sightingToTell(event, first);
  const guard = guardNoun(stage);
  const maker = noiseMaker === event.player ? "Your own" : `${nameOf(noiseMaker ?? 0)}’s`;
  const told = {
    title: "Why was I seen?",
    noise: noiseMaker === null ? "" : `${maker} noise had turned his head.`,
  };
  if (sight && isSeen(sight.rule) && stillVisibility === 0) {
    const rule = `Moving while he watched, ${Math.round(sight.distance)} blocks away.`;
    return { ...told, rule, advice: "He sees only what moves. Freeze when he turns." };
  }
  if (sight?.rule === "close_range") {
    const rule = `Too close: ${guard.toLowerCase()} was ${sight.distance.toFixed(1)} blocks away.`;
    const advice = `Within ${stage.sight.closeRange} blocks no cover hides you.`;
    return { ...told, rule, advice };
  }
  if (sight?.rule === "in_view") {
    const place = `${Math.round(sight.distance)} blocks away, ${Math.round(sight.offsetDeg)}° off his gaze`;
    const { night } = stage.sight;
    const lit = night && sight.distance > night.darkRange;
    const how = lit ? "In a lantern’s light" : "In plain view";
    const rule = `${how}: ${place}${sight === first ? " at first sight" : ""}.`;
    if (night) return { ...told, rule, advice: `In the dark he sees ${night.darkRange} blocks.` };
    return { ...told, rule, advice: `He sees ${stage.sight.fullAngleDeg / 2}° to each side.` };
  }
  const rule = `${guard} came within arm’s reach.`;
  return { ...told, title: "Why was I caught?", rule, advice: "His touch counts, seen or not." };
}

export function standingText(rank: number, partySize: number, byScore = false): string {
  const record = byScore ? "A new best score" : "A new best time";
  return `${rank === 1 ? record : `Number ${rank} among the best`} · ${partyText(partySize)}`;
}

export const scriptFailures: Record<string, string> = {
  script_error: "The game’s script failed",
  script_budget: "The game’s script failed",
};

const lossWords: Record<string, string> = {
  ...scriptFailures,
  time: "Out of time",
  left: "Nobody played on",
  lives: "Out of lives",
};

/** `ownName` is the reader's among the results' players. One who only watched has none. */
export function verdictText(results: Packet<"results">, ownName: string | undefined): string {
  const { outcome, winner, players, cause } = results;
  if (outcome === "won") {
    const champion = players.find(({ seat }) => winner !== null && seat === winner);
    if (champion) return `${champion.name} wins!`;
    return ownName === undefined ? "They made it!" : "You made it!";
  }
  if (cause !== "out") return lossWords[cause] ?? "The round is lost";
  if (players.length !== 1) return "Everybody was caught";
  return ownName === undefined ? `${players[0].name} was caught` : "You were caught";
}
