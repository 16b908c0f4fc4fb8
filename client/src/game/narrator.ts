import { soundNamed, sounds, type Sound } from "../audio/sounds";
import type { Speaker } from "../audio/speaker";
import type { Packet, ServerPacket } from "../protocol/packets";
import type { Effect } from "../render/frame";
import { Coach } from "../ui/coach";
import type { ControlNames } from "../ui/control_names";
import { byId, setText } from "../ui/dom";
import {
  hideExplanation,
  showAnnouncement,
  showCaption,
  showExplanation,
  showTitle,
} from "../ui/notices";
import { nameInSeat } from "../ui/roster";
import { withNames } from "../ui/script_words";
import { sightSketch } from "../ui/sight_sketch";
import { preferences } from "../ui/storage";
import { explainCatch, guardNoun, priceText, sightingToTell } from "../ui/words";
import { effectOf, playerIn } from "../view/frames";
import { firstSighting, type Sighting } from "../view/sightings";
import type { Situation } from "../view/situation";
import { directionOf, flatDistance, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import { isSeen } from "../world/sight";

const snoreEveryMs = 3400;

/** In place of their sounds' own captions, for a guard who only turns his back. */
const turnedBackDeeds: Record<string, string> = { sleep: "looks away", wake: "turns round" };

/** A script may borrow these sounds for doings of its own. */
const scriptCaptions: Record<string, string> = {
  fell: "Somebody falls",
  pickup: "Something is picked up",
  throw: "Something whistles by",
  acorn: "Something clatters down",
};

/** How far to the right of the watched player a place is on the screen, from -1 to 1. */
function panOf(place: Vec3, { game, snapshot }: Situation): number {
  const listener = playerIn(snapshot, snapshot.focus)?.position;
  if (!listener || !snapshot.camera) return 0;
  const right = directionOf(
    yawOf(wayBetween(snapshot.camera.position, snapshot.camera.facing)) + 90,
  );
  const way = wayBetween(listener, place);
  const nearBlocks = 6 * game.stage.player.height;
  return (way.x * right.x + way.z * right.z) / Math.max(nearBlocks, flatDistance(listener, place));
}

/** The sound's own caption, unless the round gives a truer one. `news` came with the sound. */
function captionFor(sound: string, news: ServerPacket[], situation: Situation) {
  const { details, snapshot, room } = situation;
  const deed = details.guardsSleep ? undefined : turnedBackDeeds[sound];
  if (deed) return (guard: string) => `${guard} ${deed}`;
  const plain = situation.game.stage.script && scriptCaptions[sound];
  if (plain) return () => plain;
  if (sound !== "caught") return undefined;
  const seats = news.flatMap((one) =>
    one.type === "gameEvent" && one.kind === "caught" ? (one.player ?? []) : [],
  );
  if (seats.some((seat) => seat === snapshot.seat)) return () => "You are caught";
  return seats.length === 1 ? () => `${nameInSeat(room, seats[0])} is caught` : undefined;
}

/** The whole party pays for a catch, so all are told, in place of the catch's own title. */
function tellPrice(news: ServerPacket[], { details, snapshot }: Situation): void {
  const catches = news.filter((one) => one.type === "gameEvent" && one.kind === "caught");
  const price = priceText(catches.length, details.catchPriceSeconds);
  if (price !== "" && snapshot.outcome === "playing") showTitle(`A catch: ${price}`);
}

/** Tells the player what happens, in sounds, captions, titles, hints and marks on the scene. */
export class Narrator {
  private lesson: { game: string; coach: Coach | null } | null = null;
  private chase: Packet<"gameEvent"> | null = null;
  private firstSight: Sighting | null = null;
  private lastSnoreMs: number | null = null;
  private phase: string | null = null;

  constructor(
    private readonly speaker: Speaker,
    private readonly show: (effect: Effect) => void,
  ) {}

  /** `news` is the packets of one message. */
  tell(news: ServerPacket[], situation: Situation): void {
    for (const packet of news) this.tellOf(packet, news, situation);
    tellPrice(news, situation);
  }

  private tellOf(packet: ServerPacket, news: ServerPacket[], situation: Situation): void {
    const effect = effectOf(packet, situation.snapshot);
    if (effect) this.show(effect);
    switch (packet.type) {
      case "showTitle":
        return showTitle(withNames(packet.text, (seat) => nameInSeat(situation.room, seat)));
      case "announcement":
        return showAnnouncement(packet.text);
      case "playSound": {
        const sound = soundNamed(packet.name);
        if (!sound) return;
        const caption = captionFor(packet.name, news, situation) ?? sound.caption;
        return this.sound({ ...sound, caption }, packet.position, situation);
      }
      case "gameEvent":
        return this.explain(packet, situation);
      case "spotMarked":
        return this.pointOut(packet, situation);
    }
  }

  /** Call it for each snapshot. */
  follow(situation: Situation, names: ControlNames, nowMs: number): void {
    const { room, snapshot, game } = situation;
    if (room.phase !== this.phase) {
      if (room.phase === "countdown") showTitle(game.title, room.secondsLeft * 1000 + 1000);
      // A script may have begun the round with a title of its own.
      const isUnspoken = !game.stage.script || byId("title").textContent === game.title;
      if (room.phase === "playing" && this.phase === "countdown" && isUnspoken)
        showTitle(snapshot.guards.length > 0 ? "Tiptoe!" : "Go!", 900);
      if (room.phase !== "results" && this.phase !== "countdown") hideExplanation();
      this.phase = room.phase;
      this.chase = null;
    }
    if (snapshot.guards[this.chase?.guard ?? -1]?.pose === "calm") this.chase = null;
    // A chase is explained by what began it, however often the meter empties meanwhile.
    if (!this.chase) {
      this.firstSight = firstSighting(this.firstSight, snapshot, snapshot.seat, game.stage.sight);
    }
    const watched = playerIn(snapshot, snapshot.focus);
    const atRisk = room.phase === "playing" && watched && !watched.out;
    this.speaker.setTension(atRisk ? watched.meter : 0);
    this.snore(situation, nowMs);
    setText(byId("hint"), this.hint(situation, names, nowMs));
  }

  private sound(sound: Sound, place: Vec3, situation: Situation): void {
    const pan = panOf(place, situation);
    this.speaker.play(sound, pan);
    const { snapshot, game } = situation;
    showCaption(
      sound.caption(snapshot.guards.length > 0 ? guardNoun(game.stage) : "Somebody"),
      pan,
    );
  }

  /** Only the first snore of a sleep is captioned: the HUD and the scene show the rest. */
  private snore(situation: Situation, nowMs: number): void {
    const sleeper = situation.snapshot.guards.find(({ pose }) => pose === "asleep");
    if (!sleeper || !situation.details.guardsSleep || situation.room.phase !== "playing") {
      this.lastSnoreMs = null;
    } else if (this.lastSnoreMs === null) {
      this.lastSnoreMs = nowMs;
      this.sound(sounds.snore, sleeper.position, situation);
    } else if (nowMs - this.lastSnoreMs >= snoreEveryMs) {
      this.lastSnoreMs = nowMs;
      this.speaker.play(sounds.snore, panOf(sleeper.position, situation));
    }
  }

  private pointOut({ member, position }: Packet<"spotMarked">, situation: Situation): void {
    const { seat, name } = situation.room.members.find(({ id }) => id === member) ?? {};
    const caption = name ? () => `${name} points out a spot` : sounds.ping.caption;
    this.show({ kind: "ping", position, seat: seat ?? 0 });
    this.sound({ ...sounds.ping, caption }, position, situation);
  }

  /** A catch that ends a chase is explained by the sighting that began it. */
  private explain(event: Packet<"gameEvent">, situation: Situation): void {
    const { game, room, snapshot, details } = situation;
    if (event.player === null || event.player !== snapshot.seat) return;
    if (game.stage.script && event.guard === null) return;
    if (event.kind === "chase") this.chase = event;
    if (event.kind !== "caught") return;
    const cause = this.chase?.guard === event.guard ? this.chase : event;
    const first = this.firstSight;
    const sight = sightingToTell(cause, first);
    showExplanation(
      explainCatch(cause, game.stage, (seat) => nameInSeat(room, seat), {
        first,
        stillVisibility: details.stillVisibility,
      }),
      sight && isSeen(sight.rule)
        ? sightSketch(game.stage.sight, sight.distance, sight.offsetDeg)
        : null,
    );
    this.chase = null;
  }

  private hint(situation: Situation, names: ControlNames, nowMs: number): string {
    const { game, room, snapshot, details } = situation;
    const taughtKey = `taught.${game.name}`;
    if (this.lesson?.game !== game.name) {
      const coach = preferences.get(taughtKey) ? null : new Coach(game.stage, details);
      this.lesson = { game: game.name, coach };
    }
    const own = playerIn(snapshot, snapshot.seat);
    if (!own || own.out || !this.lesson.coach) return "";
    const hint = room.phase === "results" ? "" : this.lesson.coach.hintAt(nowMs, own.moving, names);
    if (hint === "") {
      preferences.set(taughtKey, "yes");
      this.lesson.coach = null;
    }
    return byId("why").hidden ? hint : "";
  }
}
