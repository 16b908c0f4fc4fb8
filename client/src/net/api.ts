// The server's HTTP routes. Every URL is relative, since the game may sit under a path prefix.
import type { JoinRequest } from "../protocol/packets";
import { unreachable, type Refusal } from "./link";

export type Answer<Value> = { value: Value; refusal?: never } | { value?: never; refusal: Refusal };

export interface GameInfo {
  name: string;
  title: string;
  /** "script" for a scripted game. */
  type?: string;
  ranks_by?: "time" | "score";
  description: string;
  rules_hash: string;
  /** 0 for a game with no par. */
  par_seconds: number;
  picture: string;
  /** Only for the day's challenge, such as "2026-12-25". */
  day?: string;
}

export interface Catalog {
  default: string;
  default_is_set: boolean;
  games: GameInfo[];
}

export interface BestTime {
  rank: number;
  names: string[];
  time_ms: number;
  /** Only in a game that ranks by score. Higher is better. */
  score?: number;
  catches: number;
  replay_id: string | null;
}

export function runOf({ time_ms, score }: Pick<BestTime, "time_ms" | "score">) {
  // No round takes no time, so such an entry is one of no points.
  return { seconds: time_ms / 1000, score: score ?? (time_ms === 0 ? 0 : undefined) };
}

export interface Leaderboard {
  rules_hash: string;
  party_sizes: number[];
  entries: BestTime[];
}

const patienceMs = 15_000;

async function ask<Value>(path: string, init: RequestInit = {}): Promise<Answer<Value>> {
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const reply = await fetch(path, { ...init, signal: patience.signal });
    if (reply.ok) return { value: await reply.json() };
    // A proxy's error page is not JSON.
    const fault: { error?: string; reason?: string } = await reply.json().catch(() => ({}));
    const message = fault.error ?? `The server answered with status ${reply.status}.`;
    return { refusal: { reason: fault.reason ?? "refused", message } };
  } catch {
    return { refusal: unreachable };
  } finally {
    clearTimeout(timer);
  }
}

export function fetchCatalog(): Promise<Answer<Catalog>> {
  return ask("api/games");
}

const socketRefused: Refusal = {
  reason: "socket_refused",
  message:
    "The server answers, but did not let the game connect. Your network may have too many connections to it, or block WebSockets.",
};
const noPlaceToWatch: Refusal = {
  reason: "no_place_to_watch",
  message: "All the places for watching in that room are taken.",
};

/** The truest reason why `join` failed. */
export async function explainRefusal(refusal: Refusal, join: JoinRequest): Promise<Refusal> {
  if (refusal.reason === "room_full" && join.spectate) return noPlaceToWatch;
  if (refusal.reason !== unreachable.reason) return refusal;
  // A page cannot read why a socket was turned away, but a plain request meets the same limits.
  return (await fetchCatalog()).refusal ?? socketRefused;
}

/** With no game, the server's default is played. */
export function createRoom(game: string | undefined): Promise<Answer<{ code: string }>> {
  const headers = { "content-type": "application/json" };
  return ask("api/rooms", { method: "POST", headers, body: JSON.stringify({ game }) });
}

/** Asks a cluster to hold a seat in a public room on any of its nodes. */
export function findMatch(game: string | undefined): Promise<Answer<{ code: string | null }>> {
  const headers = { "content-type": "application/json" };
  return ask("api/match", { method: "POST", headers, body: JSON.stringify({ game }) });
}

export function fetchRoom(code: string): Promise<Answer<{ game: string }>> {
  return ask(`api/rooms/${encodeURIComponent(code)}`);
}

export function fetchLeaderboard(game: string, partySize: number): Promise<Answer<Leaderboard>> {
  return ask(`api/leaderboards/${encodeURIComponent(game)}?party_size=${partySize}`);
}

export function inviteUrl(code: string, pageUrl: string): string {
  return new URL(`./?room=${encodeURIComponent(code)}`, pageUrl).href;
}

export function replayUrl(id: string): string {
  return `replay.html?id=${encodeURIComponent(id)}`;
}

/** The code in what somebody typed or pasted, which may be a whole invite link. */
export function roomCodeIn(text: string): string {
  const code = /[?&]room=([^&#]*)/.exec(text)?.[1] ?? text;
  return code.replace(/\s|%20/g, "").toUpperCase();
}
