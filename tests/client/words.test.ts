import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { soundNamed } from "../../client/src/audio/sounds";
import { inviteUrl, roomCodeIn } from "../../client/src/net/api";
import type { Packet } from "../../client/src/protocol/packets";
import type { PlayerView } from "../../client/src/protocol/snapshot";
import { captionAt } from "../../client/src/replay/captions";
import { priceText, progressText, scoreText } from "../../client/src/ui/words";
import { Coach } from "../../client/src/ui/coach";
import { controlNamesOf } from "../../client/src/ui/control_names";
import { explainCatch } from "../../client/src/ui/explanation";
import { adviceFor } from "../../client/src/ui/problem";
import { clockText, exposureText, objectiveText } from "../../client/src/ui/words";
import { poseText, verdictText } from "../../client/src/ui/words";
import { firstSighting, type Sighting } from "../../client/src/view/sightings";
import type { ObjectiveKind, Stage } from "../../client/src/world/stage";
import { recordingOf } from "./simulate";
import { walker } from "./walking";

const stage = {
  guardModel: "cat",
  sight: { fullAngleDeg: 75, closeRange: 10 },
  player: { ...walker, jumpHeight: 0 },
  goal: "Get out",
  hints: ["Bushes hide you."],
} as unknown as Stage;

function explain(rule: string, noiseMaker: number | null) {
  const event = { player: 0, noiseMaker, sight: { rule, distance: 8.26, offsetDeg: 12.4 } };
  return explainCatch(event as Packet<"gameEvent">, stage, () => "Zoë");
}

test("a clock never rounds up to 60 seconds", () => {
  assert.deepEqual(
    [0, 59.99, 60, 754].map((seconds) => clockText(seconds)),
    ["0:00", "0:59", "1:00", "12:34"],
  );
  assert.deepEqual(
    [1.15, 59.999, 83.45].map((seconds) => clockText(seconds, 2)),
    ["0:01.15", "0:59.99", "1:23.45"],
  );
});

test("objectives are counted only among their own kind", () => {
  const kinds: ObjectiveKind[] = ["key", "key", "vault"];
  const objectives = kinds.map((kind) => ({ kind, position: { x: 0, y: 0, z: 0 } }));
  assert.deepEqual(
    [0, 1, 2, 3].map((done) => objectiveText(objectives, done)),
    ["Key 1 of 2", "Key 2 of 2", "Reach the vault", "Done!"],
  );
});

test("a catch is explained by the rule that fired and by whose noise it was", () => {
  assert.equal(explain("close_range", null).rule, "Too close: the cat was 8.3 blocks away.");
  assert.match(explain("in_view", null).rule, /8 blocks away, 12° off his gaze/);
  assert.equal(explain("outside_cone", null).title, "Why was I caught?");
  assert.equal(explain("in_view", null).noise, "");
  assert.match(explain("in_view", 0).noise, /^Your own noise/);
  assert.match(explain("in_view", 1).noise, /^Zoë’s noise/);
});

test("a cat who has turned to stare is explained by the angle at which he first saw", async () => {
  const recording = await recordingOf({
    game: "azrael_sneak",
    map: resolve("tests/scenarios/maps/field.json"),
    ticks: 100,
    settings: { guard: { sweep_speed: 0.1 } },
    guards: [{ yaw_deg: 70, state: "awake" }],
    players: [{ position: [-20.5, 0, 0.5] }],
  });
  const { game, snapshots, events } = recording;
  const { tick, event } = events.find(({ event }) => event.kind === "caught")!;
  const first = snapshots
    .filter((snapshot) => snapshot.tick < tick)
    .reduce((soFar: Sighting | null, one) => firstSighting(soFar, one, 0, game.stage.sight), null);
  assert.ok(event.sight!.offsetDeg < 1);
  const { rule } = explainCatch(event, game.stage, () => "", { first });
  assert.match(rule, /21 blocks away, (19|20|21)° off his gaze at first sight/);
  assert.equal(captionAt(recording, tick)?.detail, rule);
});

test("where only moving counts, standing in view is no danger and nobody sleeps", () => {
  const player = { seen: true, moving: false, sheltered: false } as PlayerView;
  assert.equal(exposureText(player, 0), "Keep still");
  assert.equal(exposureText({ ...player, moving: true }, 0), "In view!");
  assert.equal(exposureText(player, 0.5), "In view!");
  assert.deepEqual(
    [poseText("asleep", false), poseText("asleep", true)],
    ["Looking away", "Asleep"],
  );
});

test("a verdict is worded for who reads it, and for how many played", () => {
  const verdict = (outcome: string, names: string[], reader?: string) => {
    const players = names.map((name) => ({ name, seat: null }));
    const results = { outcome, cause: "out", winner: null, players };
    return verdictText(results as Packet<"results">, reader);
  };
  assert.equal(verdict("won", ["Ada"], "Ada"), "You made it!");
  assert.equal(verdict("won", ["Ada"]), "They made it!");
  assert.equal(verdict("lost", ["Ada"], "Ada"), "You were caught");
  assert.equal(verdict("lost", ["Ada"]), "Ada was caught");
  assert.equal(verdict("lost", ["Ada", "Bo"], "Ada"), "Everybody was caught");
});

test("the coach waits for a first move, names only the game's own controls, and ends", () => {
  const coach = new Coach(stage);
  const hint = (seconds: number, moving = false) =>
    coach.hintAt(seconds * 1000, moving, controlNamesOf("keyboard"));
  assert.equal(hint(0), "Get out. Move with WASD.");
  assert.equal(hint(100), "Get out. Move with WASD.");
  assert.equal(hint(101, true), "Bushes hide you.");
  assert.equal(hint(110), "Press C to crouch, Shift to sprint.");
  assert.equal(hint(120), "");
});

test("the coach teaches the throw of the device in use, in a game with acorns", () => {
  const coach = new Coach(stage, { throwRange: 20 });
  const hints = [0, 10, 20].map((at) => coach.hintAt(at * 1000, true, controlNamesOf("gamepad")));
  assert.match(hints[2], /acorn\. Right stick and RT to throw it/);
});

test("a score is told as its time and its catches", () => {
  assert.equal(scoreText(128.2, 2, 30), "1:08.20 + 2 catches at 30\u00a0s");
  assert.equal(scoreText(68.2, 0, 30), "");
  assert.equal(priceText(3, 0.1), "+0.3\u00a0s");
  assert.equal(priceText(3, 0), "");
});

test("ropes in any order are counted as they are done, and closed ones not at all", () => {
  const told = (...states: ("open" | "done" | "closed")[]) =>
    progressText(
      states.map(() => ({ kind: "rope", position: { x: 0, y: 0, z: 0 } })),
      {
        objectivesDone: 0,
        objectiveProgress: 0,
        objectives: states.map((state) => ({ state, progress: 0 })),
      },
    );
  assert.equal(told("open", "open", "done", "closed"), "Rope 2 of 3");
  assert.equal(told("done", "done", "closed"), "Done!");
});

test("a code ignores case and spaces, and may be pasted as a whole link", () => {
  assert.equal(roomCodeIn(" ab c\u00a0d2 "), "ABCD2");
  assert.equal(roomCodeIn("https://example.org/sneak/?from=mail&room=abcd2#top"), "ABCD2");
});

test("an invite link keeps the path prefix and nothing else", () => {
  const page = "https://example.org/games/sneak/index.html?room=OLD&from=mail#top";
  assert.equal(inviteUrl("ABCD2", page), "https://example.org/games/sneak/?room=ABCD2");
});

test("a refusal that this page has never heard of still offers a next step", () => {
  assert.deepEqual(adviceFor("solar_flare").steps, ["retry", "home"]);
});

test("every sound that a game names can be played and has a caption", () => {
  const sources = readdirSync("minigames", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".cpp"))
    .map((name) => readFileSync(`minigames/${name}`, "utf8"));
  const calls = sources.join("").match(/play_sound\([^;]*;/g) ?? [];
  const names = [...calls.join("").matchAll(/"(\w+)"/g)].map(([, name]) => name);
  assert.ok(names.length >= 8);
  for (const name of [...names, "creak", "sprint", "rope"]) {
    assert.ok(soundNamed(name)?.caption("The cat"), name);
  }
});
