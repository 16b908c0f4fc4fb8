export type Stars = [freed: boolean, neverCaught: boolean, underPar: boolean];

/** Among `Stars`. A scripted game, which may have nobody to catch anybody, does not offer it. */
export const neverCaughtStar = 1;

interface Outcome {
  outcome: string;
  /** The score: the time, and the price of each catch. */
  seconds: number;
  players: readonly { catches: number }[];
}

/** The stakes also count the catches of players who have left, whom the results do not list. */
export function catchesOf(results: Outcome, stakes: { catches: number } | null): number {
  return stakes?.catches ?? results.players.reduce((sum, { catches }) => sum + catches, 0);
}

/** A lost round earns none, and a game with no par has no third. */
export function starsOf(
  results: Outcome,
  stakes: { catches: number } | null,
  { parSeconds }: { parSeconds: number },
): Stars {
  const freed = results.outcome === "won";
  return [
    freed,
    freed && catchesOf(results, stakes) === 0,
    freed && parSeconds > 0 && results.seconds <= parSeconds,
  ];
}
