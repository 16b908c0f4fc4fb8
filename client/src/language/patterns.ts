// Texts with `{placeholders}`: filling them in, and knowing one that came filled in.

export type Values = Record<string, string | number>;

const placeholder = /\{(\w+)\}/g;

/** No longer text is matched, which bounds the search. Nothing that is shipped comes near. */
const maxMatchedLength = 400;

/** In one pass, so that a value which looks like a placeholder stays as it is. */
export function fill(text: string, values: Values, spell: (number: number) => string): string {
  return text.replace(placeholder, (whole, name: string) => {
    const value = values[name];
    if (typeof value === "number") return spell(value);
    return typeof value === "string" ? value : whole;
  });
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(placeholder)].map(([, name]) => name);
}

/** A placeholder's name says what it may stand for. */
function expressionFor(name: string): string {
  if (/^player\d*$/.test(name)) return "(\\{player \\d+\\})";
  if (/^(count|number\d*)$/.test(name)) return "(-?\\d+(?:[.:]\\d+)*)";
  return "(.+?)";
}

function compile(key: string): RegExp {
  const pieces = key
    .split(placeholder)
    .map((piece, at) =>
      at % 2 ? expressionFor(piece) : piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    );
  return new RegExp(`^${pieces.join("")}$`, "s");
}

/** Finds the translation of a text whose placeholders the server has already filled in. */
export class Patterns<Translation> {
  private readonly whole: Map<string, Translation>;
  private readonly patterns;

  constructor(translations: Record<string, Translation>) {
    const entries = Object.entries(translations);
    const fixedLength = (key: string) => key.replace(placeholder, "").length;
    this.whole = new Map(entries);
    this.patterns = entries
      .filter(([key]) => fixedLength(key) < key.length)
      .sort(([one], [other]) => fixedLength(other) - fixedLength(one))
      .map(([key, translation]) => ({
        expression: compile(key),
        names: placeholdersIn(key),
        translation,
      }));
  }

  /** Of several that fit, the one with the most words of its own. */
  find(text: string): { translation: Translation; values: Values } | null {
    const whole = this.whole.get(text);
    if (whole !== undefined) return { translation: whole, values: {} };
    if (text.length > maxMatchedLength) return null;
    for (const { expression, names, translation } of this.patterns) {
      const match = expression.exec(text);
      if (!match) continue;
      const values = Object.fromEntries(names.map((name, at) => [name, match[at + 1]]));
      return { translation, values };
    }
    return null;
  }
}
