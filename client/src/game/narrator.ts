import { soundNamed, type Sound } from "../audio/sounds";
import type { Speaker } from "../audio/speaker";
import { gameText, phrase, t } from "../language/language";
import type { Packet, ServerPacket } from "../protocol/packets";
import type { Effect } from "../render/frame";
import { callText } from "../ui/calls";
import { Coach } from "../ui/coach";
import type { ControlNames } from "../ui/control_names";
import { byId, setText } from "../ui/dom";
import { explainCatch, sightingToTell } from "../ui/explanation";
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
import { guardNoun, priceText } from "../ui/words";
import { effectOf, playerIn } from "../view/frames";
import { firstSighting, type Sighting } from "../view/sightings";
import type { Situation } from "../view/situation";
import { directionOf, flatDistance, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import { isSeen } from "../world/sight";

const snoreEveryMs = 3400;

/** In place of their sounds' own captions, for a guard who only turns his back. */
const turnedBackDeeds: Record<string, string> = {
  sleep: phrase("{guard} looks away"),
  wake: phrase("{guard} turns round"),
};

/** A script may borrow these sounds for doings of its own. */
const scriptCaptions: Record<string, string> = {
  fell: phrase("Somebody falls"),
  pickup: phrase("Something is picked up"),
  throw: phrase("Something whistles by"),
  acorn: phrase("Something clatters down"),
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
  if (deed) return (guard: string) => t(deed, { guard });
  const plain = situation.game.stage.script && scriptCaptions[sound];
  if (plain) return () => t(plain);
  if (sound !== "caught") return undefined;
  const seats = news.flatMap((one) =>
    one.type === "gameEvent" && one.kind === "caught" ? (one.player ?? []) : [],
  );
  if (seats.some((seat) => seat === snapshot.seat)) return () => t("You are caught");
  return seats.length === 1
    ? () => t("{name} is caught", { name: nameInSeat(room, seats[0]) })
    : undefined;
}

/** The whole party pays for a catch, so all are told, in place of the catch's own title. */
function tellPrice(news: ServerPacket[], { details, snapshot }: Situation): void {
  const catches = news.filter((one) => one.type === "gameEvent" && one.kind === "caught");
  const price = priceText(catches.length, details.catchPriceSeconds);
  if (price !== "" && snapshot.outcome === "playing") showTitle(t("A catch: {price}", { price }));
}

/** Tells the player what happens, in sounds, captions, titles, hints and marks on the scene. */
export class Narrator {
  private lesson: { key: string; coach: Coach | null } | null = null;
  private chase: Packet<"gameEvent"> | null = null;
  private firstSight: Sighting | null = null;
  private lastSnoreMs: number | null = null;
  private wasSettled = false;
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
        return showAnnouncement(packet.text, news[news.indexOf(packet) - 1]?.type === "verbatim");
      case "playSound": {
        const caption = captionFor(packet.name, news, situation);
        return this.sound(packet.name, packet.position, situation, caption);
      }
      case "called":
        return this.call(packet, situation);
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
      const title = gameText(game.title);
      if (room.phase === "countdown") showTitle(title, room.secondsLeft * 1000 + 1000);
      // A script may have begun the round with a title of its own.
      const isUnspoken = !game.stage.script || byId("title").textContent === title;
      if (room.phase === "playing" && this.phase === "countdown" && isUnspoken)
        showTitle(snapshot.guards.length > 0 ? t("Tiptoe!") : t("Go!"), 900);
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
    const atRisk =
      room.phase === "playing" && watched && !watched.out && game.stage.role?.controls !== "gaze";
    this.speaker.setTension(atRisk ? watched.meter : 0);
    this.snore(situation, nowMs);
    this.tellSettling(situation);
    setText(byId("hint"), this.hint(situation, names, nowMs));
  }

  /** `place` is missing for a sound from nowhere. `caption` replaces the sound's own. */
  private sound(
    name: string,
    place: Vec3 | undefined,
    situation: Situation,
    caption?: Sound["caption"],
  ): void {
    const sound = soundNamed(name);
    if (!sound) return;
    const pan = place ? panOf(place, situation) : 0;
    this.speaker.play(name, pan);
    const { snapshot, game } = situation;
    const guard = snapshot.guards.length > 0 ? guardNoun(game.stage) : t("Somebody");
    showCaption((caption ?? sound.caption)(guard), pan);
  }

  private tellSettling(situation: Situation): void {
    const { standings, seat } = situation.snapshot;
    const isSettled = seat !== null && standings.at(seat)?.settled === true;
    if (isSettled && !this.wasSettled) this.sound("settle", undefined, situation);
    this.wasSettled = isSettled;
  }

  private call({ member, call }: Packet<"called">, situation: Situation): void {
    const { seat = null, name } = situation.room.members.find(({ id }) => id === member) ?? {};
    const text = callText(call);
    if (seat !== null) this.show({ kind: "call", seat, text });
    const caption = name ? () => t("{name}: {call}", { name, call: text }) : undefined;
    this.sound(`call_${call}`, playerIn(situation.snapshot, seat)?.position, situation, caption);
  }

  /** Only the first snore of a sleep is captioned: the HUD and the scene show the rest. */
  private snore(situation: Situation, nowMs: number): void {
    const sleeper = situation.snapshot.guards.find(({ pose }) => pose === "asleep");
    if (!sleeper || !situation.details.guardsSleep || situation.room.phase !== "playing") {
      this.lastSnoreMs = null;
    } else if (this.lastSnoreMs === null) {
      this.lastSnoreMs = nowMs;
      this.sound("snore", sleeper.position, situation);
    } else if (nowMs - this.lastSnoreMs >= snoreEveryMs) {
      this.lastSnoreMs = nowMs;
      this.speaker.play("snore", panOf(sleeper.position, situation));
    }
  }

  private pointOut({ member, position }: Packet<"spotMarked">, situation: Situation): void {
    const { seat, name } = situation.room.members.find(({ id }) => id === member) ?? {};
    const caption = name ? () => t("{name} points out a spot", { name }) : undefined;
    this.show({ kind: "ping", position, seat: seat ?? 0 });
    this.sound("ping", position, situation, caption);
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
    const { role } = game.stage;
    const taughtKey = role ? `taught.${game.name}.${role.name}` : `taught.${game.name}`;
    if (this.lesson?.key !== taughtKey) {
      const coach = preferences.get(taughtKey) ? null : new Coach(game.stage, details);
      this.lesson = { key: taughtKey, coach };
    }
    const own = playerIn(snapshot, snapshot.seat);
    if (!own || own.out || !this.lesson.coach) return "";
    // A guard's player may well begin by keeping still.
    const hasBegun = own.moving || (role?.controls === "gaze" && room.phase === "playing");
    const hint = room.phase === "results" ? "" : this.lesson.coach.hintAt(nowMs, hasBegun, names);
    if (hint === "") {
      preferences.set(taughtKey, "yes");
      this.lesson.coach = null;
    }
    return byId("why").hidden ? hint : "";
  }
}
