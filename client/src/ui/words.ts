// How the state of a round is put into words.
import { gameText, numberText, phrase, plural, t } from "../language/language";
import type { Packet } from "../protocol/packets";
import type { PlayerView } from "../protocol/snapshot";
import { tasksOf, type ObjectiveNews } from "../world/objectives";
import type { GuardPose, ObjectiveKind, Stage } from "../world/stage";

export function guardNoun({
  guardModel,
  guardOutfit,
}: Pick<Stage, "guardModel" | "guardOutfit">): string {
  if (guardModel === "cat") return t("The cat");
  return guardOutfit === "wizard" ? t("The wizard") : t("The guard");
}

/** "1:23", or with two decimals "1:23.45". */
export function clockText(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(Math.max(0, seconds) * scale + 1e-6);
  const rest = numberText((units % (60 * scale)) / scale, decimals);
  return `${Math.floor(units / (60 * scale))}:${rest.padStart(decimals ? decimals + 3 : 2, "0")}`;
}

export function pointsText(score: number): string {
  return plural(score, "{count}\u00a0point", "{count}\u00a0points");
}

/** What a run is ranked by: its points if it has any, or else its time. */
export function runText({ seconds, score }: { seconds: number; score?: number }): string {
  return score === undefined ? clockText(seconds, 2) : pointsText(score);
}

export function boardText(byScore = false): string {
  return byScore ? t("Best scores") : t("Best times");
}

export function partyText(size: number): string {
  return size === 1 ? t("Solo") : t("Party of {count}", { count: size });
}

export function catchesText(catches: number): string {
  const few = [t("never caught"), t("caught once"), t("caught twice")];
  return few.at(catches) ?? t("caught {count} times", { count: catches });
}

export function livesText(left: number, lives: number): string {
  return plural(left, "{count} life of {lives}", "{count} lives of {lives}", { lives });
}

export function secondsText(seconds: number): string {
  return t("{seconds}\u00a0s", { seconds });
}

/** What so many catches add to the time: "+30 s", or nothing. */
export function priceText(catches: number, priceSeconds: number): string {
  const seconds = Number((catches * priceSeconds).toFixed(2));
  return seconds > 0 ? `+${secondsText(seconds)}` : "";
}

/** "1:08.20 + 2 catches at 15 s", or nothing where the score is the time alone. */
export function scoreText(score: number, catches: number, priceSeconds: number): string {
  if (catches * priceSeconds === 0) return "";
  const time = clockText(score - catches * priceSeconds, 2);
  const price = secondsText(priceSeconds);
  return `${time} + ${plural(catches, "{count} catch at {price}", "{count} catches at {price}", { price })}`;
}

/** How many times as fast as at first the guard sweeps, and ends his naps. */
export function warinessText(wariness: number): string {
  return wariness > 0 ? t("Wary ×{factor}", { factor: Number((1 + wariness).toFixed(2)) }) : "";
}

const poseWords: Record<GuardPose, string> = {
  asleep: phrase("Asleep"),
  waking: phrase("Waking!"),
  calm: phrase("On watch"),
  listening: phrase("Listening"),
  spotting: phrase("Spotted!"),
  chasing: phrase("Chasing!"),
};

const turnedBackWords: Partial<typeof poseWords> = {
  asleep: phrase("Looking away"),
  waking: phrase("Turning!"),
};

export function poseText(pose: GuardPose, guardsSleep: boolean): string {
  return t((guardsSleep ? undefined : turnedBackWords[pose]) ?? poseWords[pose]);
}

/** Where only moving counts, a player who stands in view has nothing to fear. */
export function isExposed(player: Pick<PlayerView, "seen" | "moving">, stillVisibility: number) {
  return player.seen && (player.moving || stillVisibility > 0);
}

/** What an empty meter says. */
export function exposureText(player: PlayerView, stillVisibility: number): string {
  if (player.sheltered) return t("Safe for a moment");
  if (isExposed(player, stillVisibility)) return t("In view!");
  return player.seen ? t("Keep still") : "";
}

const objectiveWords: Record<ObjectiveKind, { counted: string; task: string; ask: string }> = {
  usual: {
    counted: phrase("Goal {number} of {total}"),
    task: phrase("Reach the goal"),
    ask: phrase("Hold {control} to use"),
  },
  rope: {
    counted: phrase("Rope {number} of {total}"),
    task: phrase("Untie the rope"),
    ask: phrase("Hold {control} to untie"),
  },
  key: {
    counted: phrase("Key {number} of {total}"),
    task: phrase("Take the key"),
    ask: phrase("Hold {control} to take"),
  },
  vault: {
    counted: phrase("Vault {number} of {total}"),
    task: phrase("Reach the vault"),
    ask: phrase("Hold {control} to open"),
  },
  finish: {
    counted: phrase("Finish {number} of {total}"),
    task: phrase("Get across"),
    ask: phrase("Hold {control} to finish"),
  },
};

export function holdText(kind: ObjectiveKind, control: string): string {
  return t(objectiveWords[kind].ask, { control });
}

/** What to do next: "Rope 2 of 3", or "Take the key". */
export function objectiveText(objectives: Stage["objectives"], done: number): string {
  const active = objectives.at(done);
  if (!active) return objectives.length > 0 ? t("Done!") : "";
  const alike = objectives.filter(({ kind }) => kind === active.kind);
  const { counted, task } = objectiveWords[active.kind];
  if (alike.length === 1) return t(task);
  return t(counted, { number: alike.indexOf(active) + 1, total: alike.length });
}

/** The same for objectives in any order, of which it counts those that are in play. */
export function progressText(objectives: Stage["objectives"], news: ObjectiveNews): string {
  const tasks = tasksOf(objectives, news);
  const done = tasks.filter(({ state }) => state === "done");
  const left = tasks.filter(({ state }) => state === "open" || state === "waiting");
  return objectiveText([...done, ...left], done.length);
}

/** For the top left. Objectives mean what a script or a role makes of them. */
export function taskText({ script, roles, goal, objectives }: Stage, news: ObjectiveNews): string {
  return script || roles ? gameText(goal) : progressText(objectives, news);
}

export function standingText(rank: number, partySize: number, byScore = false): string {
  const record = byScore ? t("A new best score") : t("A new best time");
  return `${rank === 1 ? record : t("Number {rank} among the best", { rank })} · ${partyText(partySize)}`;
}

export const scriptFailures: Record<string, string> = {
  script_error: phrase("The game’s script failed"),
  script_budget: phrase("The game’s script failed"),
};

const lossWords: Record<string, string> = {
  ...scriptFailures,
  time: phrase("Out of time"),
  left: phrase("Nobody played on"),
  lives: phrase("Out of lives"),
};

/** `ownName` is the reader's among the results' players. One who only watched has none. */
export function verdictText(results: Packet<"results">, ownName: string | undefined): string {
  const { outcome, winner, players, cause } = results;
  if (outcome === "won") {
    const champion = players.find(({ seat }) => winner !== null && seat === winner);
    if (champion) return t("{name} wins!", { name: champion.name });
    return ownName === undefined ? t("They made it!") : t("You made it!");
  }
  if (cause !== "out") return t(lossWords[cause] ?? phrase("The round is lost"));
  if (players.length !== 1) return t("Everybody was caught");
  return ownName === undefined
    ? t("{name} was caught", { name: players[0].name })
    : t("You were caught");
}
