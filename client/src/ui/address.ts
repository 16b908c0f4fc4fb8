// The addresses by which this player goes from one of the game's pages to another.
import { linkWithPass } from "../net/pass";
import { preferences } from "./storage";

export function isFramed(): boolean {
  return window.parent !== window;
}

export function askedLanguage(): string | null {
  return new URLSearchParams(location.search).get("lang");
}

/** It carries what the next page could not know otherwise: a frame has storage of its own, or none. */
export function ownAddress(path: string): string {
  const url = new URL(path, location.href);
  const language = askedLanguage();
  if (language) url.searchParams.set("lang", language);
  return isFramed() || preferences.isInMemory("pass") ? linkWithPass(url.href) : url.href;
}
