// How the state of a round is put into words.
import type { Packet } from "../protocol/packets";
import type { GuardModel, GuardPose, ObjectiveKind, Stage } from "../world/stage";

export function guardNoun(model: GuardModel): string {
  return model === "cat" ? "The cat" : "The guard";
}

/** "1:23", or with two decimals "1:23.45". */
export function clockText(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(Math.max(0, seconds) * scale + 1e-6);
  const rest = ((units % (60 * scale)) / scale).toFixed(decimals);
  return `${Math.floor(units / (60 * scale))}:${rest.padStart(decimals ? decimals + 3 : 2, "0")}`;
}

export function partyText(size: number): string {
  return size === 1 ? "Solo" : `Party of ${size}`;
}

export function catchesText(catches: number): string {
  return ["never caught", "caught once", "caught twice"][catches] ?? `caught ${catches} times`;
}

export const poseWords: Record<GuardPose, string> = {
  asleep: "Asleep",
  waking: "Waking!",
  calm: "On watch",
  listening: "Listening",
  spotting: "Spotted!",
  chasing: "Chasing!",
};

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

export interface Explanation {
  title: string;
  rule: string;
  /** Empty if no noise had drawn the guard. */
  noise: string;
  advice: string;
}

/** Why a catch or a chase happened, told to the player whom it befell. */
export function explainCatch(
  event: Packet<"gameEvent">,
  stage: Pick<Stage, "guardModel" | "sight">,
  nameOf: (seat: number) => string,
): Explanation {
  const { sight, noiseMaker } = event;
  const guard = guardNoun(stage.guardModel);
  const maker = noiseMaker === event.player ? "Your own" : `${nameOf(noiseMaker ?? 0)}’s`;
  const told = {
    title: "Why was I seen?",
    noise: noiseMaker === null ? "" : `${maker} noise had turned his head.`,
  };
  if (sight?.rule === "close_range") {
    const rule = `Too close: ${guard.toLowerCase()} was ${sight.distance.toFixed(1)} blocks away.`;
    const advice = `Within ${stage.sight.closeRange} blocks no cover hides you.`;
    return { ...told, rule, advice };
  }
  if (sight?.rule === "in_view") {
    const place = `${Math.round(sight.distance)} blocks away, ${Math.round(sight.offsetDeg)}° off his gaze`;
    const rule = `In plain view: ${place}, with nothing between.`;
    return { ...told, rule, advice: `He sees ${stage.sight.fullAngleDeg / 2}° to each side.` };
  }
  const rule = `${guard} came within arm’s reach.`;
  return { ...told, title: "Why was I caught?", rule, advice: "His touch counts, seen or not." };
}

const lossWords: Record<string, string> = { time: "Out of time", out: "Everybody was caught" };

export function verdictText({ outcome, winner, players, cause }: Packet<"results">): string {
  if (outcome !== "won") return lossWords[cause] ?? "The round is lost";
  const champion = players.find(({ seat }) => winner !== null && seat === winner);
  return champion ? `${champion.name} wins!` : "You made it!";
}
