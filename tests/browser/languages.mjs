import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./harness.mjs";

/**
 * Gives what to look for on a page in a shipped language, for an English text or a part of one:
 * the longest run of its translation's own words.
 */
export function wordsIn(language) {
  if (language === "en") return (text) => text;
  const file = JSON.parse(readFileSync(join(root, `config/defaults/languages/${language}.json`)));
  const all = { ...file.server, ...file.games, ...file.page };
  return (text) => {
    const key = text in all ? text : Object.keys(file.page).find((key) => key.includes(text));
    const pieces = (all[key] ?? text).split(/\{\w+\}/).map((piece) => piece.trim());
    return pieces.sort((one, other) => other.length - one.length)[0];
  };
}
