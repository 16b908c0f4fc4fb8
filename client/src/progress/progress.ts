// What this browser has achieved in each game. It is kept here alone, with no account.
import { neverCaughtStar, type Stars } from "../game/stars";
import type { GameInfo } from "../net/api";
import { preferences } from "../ui/storage";

const version = 1;

type Game = Pick<GameInfo, "name" | "rules_hash" | "day">;

export interface Run {
  /** The time, with the price of any catches. */
  seconds: number;
  /** Only in a game that ranks by score. */
  score?: number;
  /** Its recording's id, or empty. */
  replay: string;
}

export interface Progress {
  stars: Stars;
  best: Run | null;
}

interface Kept {
  version?: unknown;
  rules?: unknown;
  day?: unknown;
  stars?: unknown[];
  best?: Partial<Record<keyof Run, unknown>>;
}

const keyOf = ({ name }: Game) => `progress.${name}`;

function keptFor(game: Game): Kept {
  try {
    return JSON.parse(preferences.get(keyOf(game))) ?? {};
  } catch {
    return {};
  }
}

/** Stars outlast a change of the rules, but not a challenge's day. A score outlasts neither. */
export function progressIn(game: Game): Progress {
  const kept = keptFor(game);
  const holds = kept.version === version && kept.day === game.day;
  const has = (star: number) => holds && kept.stars?.[star] === true;
  const { seconds, score, replay } = (holds && kept.rules === game.rules_hash && kept.best) || {};
  const isRun = typeof seconds === "number" && typeof replay === "string";
  const points = typeof score === "number" ? { score } : {};
  return { stars: [has(0), has(1), has(2)], best: isRun ? { seconds, replay, ...points } : null };
}

function beats(one: Run, other: Run): boolean {
  if (one.score === undefined || other.score === undefined) return one.seconds < other.seconds;
  return one.score > other.score;
}

/** Each star stays once it is earned, in whichever round. What a newer page wrote is left alone. */
export function noteWin(game: Game, earned: Stars, run: Run): void {
  if (Number(keptFor(game).version) > version) return;
  const { stars, best } = progressIn(game);
  const kept = {
    version,
    rules: game.rules_hash,
    day: game.day,
    stars: stars.map((had, at) => had || earned[at]),
    best: best && beats(best, run) ? best : run,
  };
  preferences.set(keyOf(game), JSON.stringify(kept));
}

/** Such as "★★☆". A game with no par has one less, and so has a scripted one. */
export function starsText(stars: Stars, parSeconds: number, isScripted = false): string {
  return stars
    .slice(0, parSeconds > 0 ? 3 : 2)
    .filter((_, at) => !isScripted || at !== neverCaughtStar)
    .map((has) => (has ? "★" : "☆"))
    .join("");
}
