// The order of the games, and which of them Play starts.
import type { Catalog, GameInfo } from "../net/api";
import { preferences } from "../ui/storage";
import { progressIn } from "./progress";

/** Null for a game that is no chapter. */
export function chapterNumber(name: string): number | null {
  const digits = /^story_(\d+)$/.exec(name)?.[1];
  return digits === undefined ? null : Number(digits);
}

export function chaptersOf(games: readonly GameInfo[]): GameInfo[] {
  return games
    .filter(({ name }) => chapterNumber(name) !== null)
    .sort((one, other) => Number(chapterNumber(one.name)) - Number(chapterNumber(other.name)));
}

export function chapterAfter(name: string, games: readonly GameInfo[]): GameInfo | undefined {
  const chapters = chaptersOf(games);
  const at = chapters.findIndex((chapter) => chapter.name === name);
  return at < 0 ? undefined : chapters[at + 1];
}

/** Today's challenge, the chapters, and then the rest as the server lists them. */
export function inShelfOrder(games: readonly GameInfo[]): GameInfo[] {
  return [...new Set([...games.filter(({ day }) => day), ...chaptersOf(games), ...games])];
}

export function rememberPick(name: string): void {
  preferences.set("game", name);
}

export function forgetPick(): void {
  preferences.set("game", "");
}

/** A game that the page's query names counts as picked. */
export function gameToPlay(catalog: Catalog, query: string): string {
  const linked = new URLSearchParams(query).get("game");
  const { games } = catalog;
  for (const picked of [linked, preferences.get("game")]) {
    if (picked && games.some(({ name }) => name === picked)) return picked;
  }
  const chapters = chaptersOf(games);
  if (catalog.default_is_set || chapters.length === 0) return catalog.default;
  const unbeaten = chapters.find((chapter) => !progressIn(chapter).stars[0]);
  return (unbeaten ?? games.find(({ day }) => day) ?? chapters[0]).name;
}
