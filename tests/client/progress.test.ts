import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { Catalog, GameInfo } from "../../client/src/net/api";
import { noteWin, progressIn, starsText } from "../../client/src/progress/progress";
import { shareLine } from "../../client/src/progress/share_line";
import {
  chapterAfter,
  gameToPlay,
  inShelfOrder,
  rememberPick,
} from "../../client/src/progress/story";

const kept = new Map<string, string>();
const localStorage = { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) };
Object.defineProperty(globalThis, "localStorage", { value: localStorage });
beforeEach(() => kept.clear());

function game(name: string, more: Partial<GameInfo> = {}): GameInfo {
  return {
    name,
    title: name,
    description: "",
    rules_hash: "abc",
    par_seconds: 60,
    picture: "",
    ...more,
  };
}

const daily = game("daily", { day: "2026-12-25" });
const games = [
  ...["azrael_sneak", "story_10", "story_1", "story_2", "story_x"].map((name) => game(name)),
  daily,
];
const catalog: Catalog = { default: "azrael_sneak", default_is_set: false, games };
const nothing = { stars: [false, false, false], best: null };
const beat = (name: string) =>
  noteWin(game(name), [true, false, false], { seconds: 9, replay: "" });

void test("Play goes through the unbeaten chapters by number, and then to the day's challenge", () => {
  beat("story_2");
  for (const chapter of ["story_1", "story_10"]) {
    assert.equal(gameToPlay(catalog, ""), chapter);
    beat(chapter);
  }
  assert.equal(gameToPlay(catalog, ""), "daily");
  assert.equal(chapterAfter("story_2", games)?.name, "story_10");
  for (const name of ["story_10", "story_x"]) assert.equal(chapterAfter(name, games), undefined);
  assert.deepEqual(
    inShelfOrder(games).map(({ name }) => name),
    ["daily", "story_1", "story_2", "story_10", "azrael_sneak", "story_x"],
  );
});

void test("a link beats a pick, a pick the operator's default, and that the story", () => {
  const set = { ...catalog, default_is_set: true };
  assert.equal(gameToPlay(set, ""), "azrael_sneak");
  assert.equal(gameToPlay({ ...catalog, games: games.slice(0, 1) }, ""), "azrael_sneak");
  rememberPick("story_2");
  assert.equal(gameToPlay(set, "?game=gone"), "story_2");
  assert.equal(gameToPlay(set, "?game=daily"), "daily");
  rememberPick("gone");
  assert.equal(gameToPlay(catalog, ""), "story_1");
});

void test("stars add up over rounds, and the best score holds only under its rules and day", () => {
  noteWin(daily, [true, false, true], { seconds: 50, replay: "quick" });
  noteWin(daily, [true, true, false], { seconds: 70, replay: "slow" });
  const stars = [true, true, true];
  assert.deepEqual(progressIn(daily), { stars, best: { seconds: 50, replay: "quick" } });
  assert.deepEqual(progressIn({ ...daily, rules_hash: "new" }), { stars, best: null });
  assert.deepEqual(progressIn({ ...daily, day: "2026-12-26" }), nothing);
  assert.equal(starsText([true, false, false], 0), "★☆");
});

void test("version 1 progress opens, damaged progress is none, and a newer one is left alone", () => {
  const key = "tiptoe.progress.story_1";
  kept.set(
    key,
    '{"version":1,"rules":"abc","stars":[true,false,true],"best":{"seconds":61.5,"replay":"R"}}',
  );
  assert.deepEqual(progressIn(game("story_1")), {
    stars: [true, false, true],
    best: { seconds: 61.5, replay: "R" },
  });
  const newer = '{"version":2,"stars":[true]}';
  for (const text of [
    "{",
    "null",
    "7",
    '{"version":1,"rules":"abc","stars":3,"best":{"seconds":"x"}}',
    newer,
  ]) {
    kept.set(key, text);
    assert.deepEqual(progressIn(game("story_1")), nothing, text);
  }
  beat("story_1");
  assert.equal(kept.get(key), newer);
});

void test("the day's line links to the game, and not to the room", () => {
  const result = { game: "daily", day: "2026-12-25", seconds: 83.45, stars: "★☆★", catches: 1 };
  const page = "https://play.test/sneak/?room=AKE355Q";
  const link = "https://play.test/sneak/?game=daily";
  assert.equal(shareLine(result, page), `Tiptoe 2026-12-25 · 1:23.45 ★☆★ · caught once · ${link}`);
  assert.equal(
    shareLine({ ...result, seconds: null, catches: 3 }, page),
    `Tiptoe 2026-12-25 · no luck · caught 3 times · ${link}`,
  );
});

void test("where points count, the higher score is the best, and a script has no star for catches", () => {
  const tag = game("tag");
  for (const [seconds, score] of [
    [30, 5],
    [60, 9],
    [10, 7],
  ])
    noteWin(tag, [true, true, false], { seconds, score, replay: "" });
  assert.equal(progressIn(tag).best?.score, 9);
  assert.equal(starsText(progressIn(tag).stars, 60, true), "★☆");
});
