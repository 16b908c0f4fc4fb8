// Finds, in the sources, every English text that a player may read.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Section } from "../../client/src/language/translations";

/** `{}` stands for a value in a text of the server's or a game's. */
export interface Found {
  text: string;
  file: string;
  /** A script glues it to a name or a number. */
  isPiece?: boolean;
}

function filesIn(folder: string, wanted: RegExp, unwanted = /^$/): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => wanted.test(path) && !unwanted.test(path));
}

const literal = String.raw`"(?:[^"\\\n]|\\.)*"`;

/** With no comments, and with a literal that is broken over lines made whole. */
function codeOf(file: string, comment = String.raw`//.*|/\*[^]*?\*/`): string {
  const token = new RegExp(`${literal}|'(?:[^'\\\\\\n]|\\\\.)'|\`[^\`]*\`|(${comment})`, "g");
  return readFileSync(file, "utf8")
    .replace(token, (whole, isComment) => (isComment ? "" : whole))
    .replace(/"\n\s*"/g, "");
}

function literalsIn(code: string): string[] {
  return [...code.matchAll(new RegExp(literal, "g"))].map(([text]) =>
    text.includes("\\u") ? JSON.parse(text) : text.slice(1, -1).replace(/\\(["'])/g, "$1"),
  );
}

const isWords = (text: string) => /^[A-Z][a-z’' ]/.test(text);
const isSentence = (text: string) => isWords(text) && /[ !?…]/.test(text);

/** The literals in those C++ statements of a file that hold `sign`. */
function literalsNear(file: string, sign: RegExp): Found[] {
  const statements = codeOf(file).match(new RegExp(`(?:${literal}|[^;])+`, "g")) ?? [];
  return statements
    .filter((statement) => sign.test(statement))
    .flatMap(literalsIn)
    .filter(isWords)
    .map((text) => ({ text: text.replace(/\{[^}]*\}/g, "{}"), file }));
}

const operatorsPages = /\b(admin|edit|editor)\b/;

export const scripts = filesIn("client/src", /\.ts$/, operatorsPages);

function markedIn(file: string): Found[] {
  const calls = String.raw`\b(?:(?:t|phrase)\(|plural\([^"]*${literal},)\s*(${literal})`;
  return [...codeOf(file).matchAll(new RegExp(calls, "g"))].map(([, text]) => ({
    text: JSON.parse(text),
    file,
  }));
}

/** What looks like words for a player in a script, whether or not it is marked. */
export function sentencesIn(file: string): string[] {
  const code = codeOf(file).replace(/\b(?:new \w*Error|console\.\w+)\([^;]*;/g, "");
  const templates = [...code.matchAll(/`([^`]*)`/g)].map(([, text]) =>
    text.replace(/\$\{[^}]*\}/g, "{}"),
  );
  return [...literalsIn(code.replace(/`[^`]*`/g, "")), ...templates].filter(isSentence);
}

function markupIn(file: string): Found[] {
  const body = readFileSync(file, "utf8").replace(/^[^]*<body|<noscript>.*<\/noscript>/g, "");
  return [...body.matchAll(/>([^<>]+)<|\s(?:aria-label|alt|placeholder|title)="([^"]*)"/g)]
    .map(([, words, attribute]) => (words ?? attribute).trim().replace(/\s+/g, " "))
    .filter((text) => /[a-z]/i.test(text))
    .map((text) => ({ text, file }));
}

/** What a wrong request is told (400 and the like) is for a programmer, as the admin's replies are. */
function serverTexts(): Found[] {
  const told = /\bReason \w+\{|\btell\(|\bnotify\(|\bAnnouncement\{/;
  const refused = /\b(?:error_response|refuse)\(\s*(?:40[1348]|410|429|5\d\d)|\bbusy_response\(/;
  const sign = new RegExp(`${told.source}|${refused.source}`);
  return ["server/live", "server/net"]
    .flatMap((folder) => filesIn(folder, /\.[ch]pp$/, /admin|cluster/))
    .flatMap((file) => literalsNear(file, sign))
    .filter(({ text }) => isSentence(text));
}

function scriptTexts(file: string): Found[] {
  const code = codeOf(file, "--.*").replace(
    new RegExp(`\\b(?:help =|error\\()\\s*${literal}|\\bassert\\(.*`, "g"),
    "",
  );
  return literalsIn(code)
    .filter((text) => isWords(text) || / [a-z]/.test(text))
    .map((text) => ({
      text: text.replace(/%[\d.]*[a-z]/g, "{}"),
      file,
      isPiece: /^[ :]| $/.test(text),
    }));
}

function fieldsIn(file: string, fields: string): Found[] {
  const members = codeOf(file).match(new RegExp(`"(?:${fields})": ${literal}`, "g")) ?? [];
  return members.map((member) => ({ text: literalsIn(member)[1], file }));
}

/** Those of its doors and lights. */
function deviceNamesIn(file: string): Found[] {
  const devices = codeOf(file).matchAll(/"name": "([^"]*)", "(?:from|position)"/g);
  return [...devices].map(([, name]) => ({ text: name.replace(/_/g, " "), file }));
}

function gameTexts(): Found[] {
  const shown = /\bshow_title\(|\.(?:title|goal|hints|meter_label)\b|\bsidebar\b/;
  return [
    ...filesIn("minigames", /\.cpp$/, /\/script\//).flatMap((file) => literalsNear(file, shown)),
    ...filesIn("config/defaults/games", /\.lua$/).flatMap(scriptTexts),
    ...filesIn("config/defaults/games", /\.json$/).flatMap((file) =>
      fieldsIn(file, "title|description"),
    ),
    ...filesIn("config/defaults/maps", /\.json$/).flatMap(deviceNamesIn),
  ];
}

export const englishTexts: Record<Section, Found[]> = {
  page: [
    ...scripts.flatMap(markedIn),
    ...filesIn("client/public", /\.html$/, operatorsPages).flatMap(markupIn),
  ],
  server: serverTexts(),
  games: gameTexts(),
};
