import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import {
  gameText,
  listText,
  plural,
  serverText,
  t,
  useLanguage,
} from "../../client/src/language/language";
import { placeholdersIn } from "../../client/src/language/patterns";
import {
  chooseLanguage,
  type Section,
  type Translations,
} from "../../client/src/language/translations";
import { withNames } from "../../client/src/ui/script_words";
import { clockText, pointsText } from "../../client/src/ui/words";
import { englishTexts, scripts, sentencesIn, type Found } from "./texts";

const folder = "config/defaults/languages";
const sections: Section[] = ["page", "server", "games"];
const shipped: Record<string, Required<Translations> & { note: string }> = Object.fromEntries(
  readdirSync(folder).map((name) => [
    name.replace(".json", ""),
    JSON.parse(readFileSync(`${folder}/${name}`, "utf8")),
  ]),
);

/** Outside the page, the source does not name its placeholders. */
function isKeyOf(key: string, { text, isPiece }: Found, section: Section): boolean {
  if (section === "page") return key === text;
  const shape = key.replace(/\{\w+\}/g, "{}");
  return isPiece ? shape.includes(text) : shape === text || shape === `${text}: {}.`;
}

function assertNone(lines: string[], what: string): void {
  if (lines.length > 0) assert.fail(`${what}:\n${[...new Set(lines)].join("\n")}\n`);
}

afterEach(() => useLanguage("en", {}));

test("the sources' texts are found", () => {
  const has = (section: Section, wanted: string) =>
    assert.ok(
      englishTexts[section].some(({ text }) => text === wanted),
      wanted,
    );
  for (const text of ["Quick match", "Room code", "Asleep", "{count} lives of {lives}"])
    has("page", text);
  for (const text of ["That room is full.", "Every seat is taken."]) has("server", text);
  has("server", "Too many such requests are waiting. Try again soon.");
  has("server", "Many replays are being fetched. Try again in a moment.");
  for (const text of ["Freeze!", "The Heist", "Checkpoint {}: {} s", "pantry"]) has("games", text);
  assert.deepEqual(Object.keys(shipped), ["es", "fr"]);
});

test("no script shows words that do not go through the language's file", () => {
  const known = new Set([...englishTexts.page, ...englishTexts.server].map(({ text }) => text));
  const bare = scripts.flatMap((file) =>
    sentencesIn(file).flatMap((text) => (known.has(text) ? [] : `${file}: ${text}`)),
  );
  assertNone(bare, "Put these through t() or phrase()");
});

for (const [code, file] of Object.entries(shipped)) {
  test(`${code}.json has every text`, () => {
    const missing = sections.flatMap((section) => {
      const keys = Object.keys(file[section]);
      return englishTexts[section]
        .filter((found) => !keys.some((key) => isKeyOf(key, found, section)))
        .map(({ text, file }) => `${section}  ${JSON.stringify(text)}  ${file}`);
    });
    assertNone(missing, `Add to ${folder}/${code}.json, with a name in each {}`);
  });

  test(`${code}.json keeps each text's placeholders, has none that the page lacks, and says who made it`, () => {
    const namesIn = (text: string) => placeholdersIn(text).sort().join();
    const wrong = sections.flatMap((section) =>
      Object.entries(file[section]).flatMap(([key, translation]) => {
        const forms = typeof translation === "string" ? [translation] : Object.values(translation);
        return forms
          .filter((form) => !form || namesIn(form) !== namesIn(key))
          .map((form) => `${key}  ${form}`);
      }),
    );
    assertNone(wrong, "These differ in their placeholders");
    const used = new Set(englishTexts.page.map(({ text }) => text));
    assertNone(
      Object.keys(file.page).filter((key) => !used.has(key)),
      "No page has these",
    );
    assert.match(file.note, /^Model-translated/);
  });
}

test("the browser's first language that the server has is chosen", () => {
  const offered = ["es", "fr", "pt-BR", "pt"];
  const choices = [
    ["fr-CA", "en"],
    ["de", "es-419"],
    ["en-US", "fr"],
    ["pt-br"],
    ["pt-PT"],
    ["de"],
    [],
  ];
  assert.deepEqual(
    choices.map((wanted) => chooseLanguage(wanted, offered)),
    ["fr", "es", "en", "pt-BR", "pt", "en", "en"],
  );
  assert.equal(chooseLanguage(["pt"], ["pt-BR"]), "pt-BR");
});

test("plurals, lists and numbers follow the language", () => {
  const sample = () => [
    pointsText(0),
    pointsText(2),
    listText(["A", "B", "Inés"]),
    clockText(83.45, 2),
  ];
  assert.deepEqual(sample(), ["0\u00a0points", "2\u00a0points", "A, B and Inés", "1:23.45"]);
  useLanguage("fr", shipped.fr);
  assert.deepEqual(sample(), ["0\u00a0point", "2\u00a0points", "A, B et Inés", "1:23,45"]);
  useLanguage("es", shipped.es);
  assert.deepEqual(sample(), ["0\u00a0puntos", "2\u00a0puntos", "A, B e Inés", "1:23,45"]);

  const forms = { one: "{count} kot", few: "{count} koty", other: "{count} kotów" };
  useLanguage("pl", { page: { "{count} cats": forms } });
  assert.deepEqual(
    [1, 3, 5].map((count) => plural(count, "{count} cat", "{count} cats")),
    ["1 kot", "3 koty", "5 kotów"],
  );
});

test("a text that a language lacks stays English", () => {
  useLanguage("de", { page: { Play: "Spielen" } });
  assert.deepEqual(
    [t("Play"), t("Play|a recording"), t("constructor")],
    ["Spielen", "Play", "constructor"],
  );
  for (const text of ["Odd {text} | $& (", "toString", ""])
    assert.deepEqual([serverText(text), gameText(text)], [text, text]);
});

test("a name is never translated, and never read as a pattern", () => {
  useLanguage("fr", shipped.fr);
  for (const name of ["Play", "Freeze!", "{name}", "{player 1}", "$&"]) {
    assert.equal(t("{name} wins!", { name }), `${name} gagne\u00a0!`);
    assert.equal(
      withNames("{player 0} has the crown!", () => name),
      `${name} a la couronne\u00a0!`,
    );
  }
});

test("a line that came filled in is known by its pattern, and by no looser one", () => {
  useLanguage("fr", shipped.fr);
  assert.equal(gameText("{player 3}: 2 of 5"), "{player 3}\u00a0: 2 sur 5");
  assert.equal(gameText("Robin: the best of thieves"), "Robin: the best of thieves");
  assert.equal(
    serverText("The server could not read a message: it ends early."),
    "Le serveur n’a pas pu lire un message\u00a0: it ends early.",
  );
  const games = {
    "{count} {word} left": {
      one: "il reste {count} {word}",
      other: "il en reste {count} ({word})",
    },
    gem: "gemme",
  };
  useLanguage("fr", { games });
  assert.deepEqual(["1 gem left", "3 gem left"].map(gameText), [
    "il reste 1 gemme",
    "il en reste 3 (gemme)",
  ]);
});
