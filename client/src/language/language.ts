// Puts English texts into the player's language. docs/languages.md describes the files.
import { fill, Patterns, type Values } from "./patterns";
import type { Translation, Translations } from "./translations";

/** The texts' own spelling, dates and lists. */
const english = "en-GB";

function languageOf(code: string, { page = {}, server = {}, games = {} }: Translations) {
  const locale = code === "en" ? english : code;
  return {
    locale,
    plurals: new Intl.PluralRules(locale),
    decimalMark: (0.5).toLocaleString(locale, { numberingSystem: "latn" })[1],
    page: new Map(Object.entries(page)),
    server: new Patterns(server),
    games: new Patterns(games),
  };
}

let language = languageOf("en", {});

export function useLanguage(code: string, translations: Translations): void {
  language = languageOf(code, translations);
}

export function locale(): string {
  return language.locale;
}

/** With the language's decimal mark. */
export function numberText(number: number, decimals?: number): string {
  const digits = decimals === undefined ? String(number) : number.toFixed(decimals);
  return digits.replace(".", language.decimalMark);
}

function spell(translation: Translation, values: Values): string {
  const form = () => language.plurals.select(Number(values.count));
  const text =
    typeof translation === "string" ? translation : (translation[form()] ?? translation.other);
  return fill(text ?? "", values, numberText);
}

/**
 * One of the page's own texts, as in `t("{name} wins!", { name })`. Values are put in as they are.
 * What follows a `|` tells two meanings of a word apart, and is not shown.
 */
export function t(text: string, values: Values = {}): string {
  return spell(language.page.get(text) ?? text.split("|")[0], values);
}

/** `other` is the key, and `{count}` stands for the count in both. */
export function plural(count: number, one: string, other: string, values: Values = {}): string {
  const untranslated = Math.abs(count) === 1 ? one : other;
  return spell(language.page.get(other) ?? untranslated, { ...values, count });
}

/** Marks a text in a constant, which is made before the language is known. Show it through `t`. */
export function phrase(text: string): string {
  return text;
}

/** "A, B and C", or "A, B or C". */
export function listText(items: string[], joint: "and" | "or" = "and"): string {
  const type = joint === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language.locale, { type }).format(items);
}

/** A refusal's message or a notice, as the server worded it or as a `phrase`. */
export function serverText(text: string): string {
  const found = language.server.find(text);
  return spell(
    found?.translation ?? language.page.get(text) ?? "{text}",
    found?.values ?? { text },
  );
}

/** What a game's file, map or script says. `{player 2}` is left in it, so no name is ever read. */
export function gameText(text: string): string {
  const found = language.games.find(text);
  if (!found) return text;
  const { word } = found.values;
  const inner = typeof word === "string" && word !== text ? { word: gameText(word) } : undefined;
  return spell(found.translation, { ...found.values, ...inner });
}
