// What a language's file holds, and which of a server's languages a player gets.

/** A text, or one for each plural form of its `{count}`. */
export type Translation = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export type Section = "page" | "server" | "games";

/** Each key is the English text. */
export type Translations = Partial<Record<Section, Record<string, Translation>>>;

/** The first of `wanted` that is offered, as it is or for another country: "fr-CA" gets "fr". */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const baseOf = (code: string) => code.toLowerCase().split("-")[0];
  for (const wish of wanted) {
    const alike = [...offered, "en"].filter((code) => baseOf(code) === baseOf(wish));
    const spelt = (spelling: string) => alike.find((code) => code.toLowerCase() === spelling);
    const found = spelt(wish.toLowerCase()) ?? spelt(baseOf(wish)) ?? alike[0];
    if (found) return found;
  }
  return "en";
}
