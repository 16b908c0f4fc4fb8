// The server's HTTP routes. Every URL is relative, since the game may sit under a path prefix.
import { gameText, phrase, t } from "../language/language";
import type { Translations } from "../language/translations";
import type { JoinRequest } from "../protocol/packets";
import { unreachable, type Refusal } from "./link";
import { keptPass, withPass } from "./pass";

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

export interface Site {
  name: string;
  message: string;
  /** "#1d7a5f", or empty. */
  color: string;
  logo: string | null;
  /** It has a passphrase. */
  private: boolean;
  made_up_names_only: boolean;
  /** The server is open, or the request's pass is good. */
  admitted: boolean;
  /** Codes. English is among them only where the operator has reworded it. */
  languages: string[];
}

const patienceMs = 15_000;

let onPassRefused = () => {};

/** `action` is called whenever a private server turns a request away. */
export function whenPassIsRefused(action: () => void): void {
  onPassRefused = action;
}

/** What a reply that is not `ok` says. */
export async function refusalIn(reply: Response): Promise<Refusal> {
  // A proxy's error page is not JSON.
  const fault: { error?: string; reason?: string } = await reply.json().catch(() => ({}));
  if (fault.reason === "passphrase_needed") onPassRefused();
  const { status } = reply;
  const message = fault.error ?? t("The server answered with status {status}.", { status });
  return { reason: fault.reason ?? "refused", message };
}

export async function ask<Value>(
  path: string,
  init: RequestInit = {},
  pass = keptPass(),
): Promise<Answer<Value>> {
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const reply = await fetch(withPass(path, pass), { ...init, signal: patience.signal });
    return reply.ok ? { value: await reply.json() } : { refusal: await refusalIn(reply) };
  } catch {
    return { refusal: unreachable };
  } finally {
    clearTimeout(timer);
  }
}

function post<Value>(path: string, body: object): Promise<Answer<Value>> {
  const headers = { "content-type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export function fetchSite(pass = keptPass()): Promise<Answer<Site>> {
  return ask("api/site", {}, pass);
}

export function fetchLanguage(code: string): Promise<Answer<Translations>> {
  return ask(`languages/${encodeURIComponent(code)}.json`, {}, "");
}

export function enterPassphrase(passphrase: string): Promise<Answer<{ pass: string }>> {
  return post("api/access", { passphrase });
}

/** Its titles and descriptions are in the player's language. */
export async function fetchCatalog(): Promise<Answer<Catalog>> {
  const answer = await ask<Catalog>("api/games");
  for (const game of answer.value?.games ?? []) {
    game.title = gameText(game.title);
    game.description = gameText(game.description);
  }
  return answer;
}

const socketRefused: Refusal = {
  reason: "socket_refused",
  message: phrase(
    "The server answers, but did not let the game connect. Your network may have too many connections to it, or block WebSockets.",
  ),
};
const noPlaceToWatch: Refusal = {
  reason: "no_place_to_watch",
  message: phrase("All the places for watching in that room are taken."),
};

/** The truest reason why `join` failed. */
export async function explainRefusal(refusal: Refusal, join: JoinRequest): Promise<Refusal> {
  if (refusal.reason === "room_full" && join.spectate) return noPlaceToWatch;
  if (![unreachable.reason, "passphrase_needed"].includes(refusal.reason)) return refusal;
  // A page cannot read why a socket was turned away, but a plain request meets the same limits.
  return (await fetchCatalog()).refusal ?? socketRefused;
}

/** With no game, the server's default is played. */
export function createRoom(game: string | undefined): Promise<Answer<{ code: string }>> {
  return post("api/rooms", { game });
}

/** Asks a cluster to hold a seat in a public room on any of its nodes. */
export function findMatch(game: string | undefined): Promise<Answer<{ code: string | null }>> {
  return post("api/match", { game });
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
