// What the server says of an event.
export interface EventSummary {
  code: string;
  /** Empty where the operator gave none. */
  title: string;
  game: string;
  game_title: string;
  seats: number;
  phase: "gathering" | "running" | "over";
  opened_unix_ms: number;
  /** For operators alone, like `room` and `replay_id`. */
  seed?: number;
}

export interface Team {
  rank: number | null;
  names: string[];
  rounds: number;
  /** Its best win. `winners` are places in `names`. */
  best: {
    time_ms: number;
    score: number | null;
    catches: number;
    winners: number[];
    replay_id?: string | null;
  } | null;
  present: number;
  playing: boolean;
  objectives_done: number;
  objectives: number;
  room?: string;
}

export interface Standings extends EventSummary {
  teams: Team[];
}

export function eventPath(code: string): string {
  return `event.html?id=${encodeURIComponent(code)}`;
}

export function peopleIn({ teams }: Standings): number {
  return teams.reduce((sum, { present }) => sum + present, 0);
}
