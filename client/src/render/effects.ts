import { raised, scaled } from "../world/geometry";
import { seatColor, type Effect, type Pointed } from "./frame";
import { heightOf } from "./goal";
import { drawHeard, guardInMind, heardSeconds, pointToNoise } from "./minds_eye";
import type { Moment } from "./moment";
import { clamp, fraction } from "./numbers";
import { drawOutline } from "./outline";
import { badges, callBadge, pingBadge } from "./overlay/badges";
import { badgeAcrossFloors } from "./overlay/floor_badges";

const maxEffects = 32;
const noiseSeconds = 1.3;
const pingSeconds = 4;
const callSeconds = 2.5;
const pointedSeconds = 0.4;
/** Over the marker and the name. */
const callLiftPx = 44;
const alarmRed = 0xff3b2f;

type Of<Kind> = Extract<Effect, { kind: Kind }>;

function lifeSecondsOf(effect: Effect): number {
  if (effect.kind === "sight_line") return effect.seconds;
  const lives = {
    noise: heardSeconds,
    ping: pingSeconds,
    call: callSeconds,
    pointed: pointedSeconds,
  };
  return lives[effect.kind];
}

/** A caller who has no body is the first guard. One whom the viewer may not see has no bubble. */
function drawCall(moment: Moment, { seat, text }: Of<"call">, seconds: number): void {
  const { overlay, frame, stage } = moment;
  const player = frame.players.find((one) => one.seat === seat);
  const guard = seat === frame.guardSeat ? frame.guards.at(0) : undefined;
  const tip = player
    ? overlay.shot.markerTip(player.position, heightOf(stage, player))
    : guard && overlay.shot.project(raised(guard.position, stage.sight.eyeHeight));
  if (!tip) return;
  const scale = moment.reducedMotion ? 1 : Math.min(1, 0.5 + 5 * seconds);
  const alpha = clamp((callSeconds - seconds) * 4, 0, 1);
  overlay.put(callBadge(text), { ...tip, y: tip.y - callLiftPx }, { scale, alpha });
}

/** What is out of reach is outlined faintly. */
export function drawPointed(moment: Moment, { target, inReach }: Pointed): void {
  drawOutline(moment, target, inReach ? 0xffffff : 0x33211a, inReach ? 1 : 0.45);
}

function drawPress(moment: Moment, { target, inReach }: Of<"pointed">, seconds: number): void {
  const share = seconds / pointedSeconds;
  const size = scaled(target.size, moment.reducedMotion ? 1 : 1 + 0.35 * share);
  drawOutline(moment, { ...target, size }, inReach ? 0xffd84a : alarmRed, 1 - share ** 2);
}

function drawNoise(moment: Moment, { position }: Of<"noise">, seconds: number): void {
  const { overAll, overlay, scale } = moment;
  const listener = guardInMind(moment);
  if (listener) return drawHeard(moment, listener, position, seconds);
  const pointer = moment.stage.role && overlay.shot.pointerTo(position);
  if (pointer) pointToNoise(moment, pointer.angle, seconds);
  if (seconds >= noiseSeconds) return;
  const fade = 1 - (seconds / noiseSeconds) ** 2;
  for (const delay of [0, 0.18]) {
    const spread = moment.reducedMotion ? 0.6 - delay : 1 - Math.exp(-3 * (seconds - delay));
    if (spread <= 0) continue;
    const radius = (0.6 + 4 * spread) * scale;
    overAll.color(0x5a3216).ring(position, radius + 0.08 * scale, 0.42 * scale, 0.5 * fade);
    overAll.color(0xfff1c2).ring(position, radius, 0.26 * scale, fade);
  }
  const under = overlay.shot.project(position);
  overlay.put(badges.noise, { ...under, y: under.y + 38 }, { alpha: fade });
}

function drawPing(moment: Moment, { position, seat }: Of<"ping">, seconds: number): void {
  const { overAll, overlay, scale } = moment;
  const alpha = clamp((pingSeconds - seconds) * 2, 0, 1);
  const pulse = moment.reducedMotion ? 0.4 : fraction(seconds);
  overAll.color(seatColor(seat));
  overAll.ring(position, (0.6 + 1.8 * pulse) * scale, 0.3 * scale, alpha * (1 - pulse));
  overlay.put(
    badgeAcrossFloors(pingBadge(seat), position, moment.cutaway),
    overlay.shot.project(position),
    { alpha },
  );
}

function drawSightLine(moment: Moment, line: Of<"sight_line">, seconds: number): void {
  const { overAll, stage, scale } = moment;
  const alpha = clamp((line.seconds - seconds) * 2, 0, 1);
  const eye = raised(line.guard, stage.sight.eyeHeight);
  const chest = raised(line.player, stage.player.chestHeight);
  overAll.color(0xffffff).band(eye, chest, 0.42 * scale, 0.9 * alpha);
  overAll.color(alarmRed).band(eye, chest, 0.24 * scale, alpha);
  overAll.ring(line.player, 1.2 * scale, 0.3 * scale, alpha);
  overAll.band(line.player, chest, 0.24 * scale, alpha);
}

/** The effects that are playing. */
export class Effects {
  private playing: { effect: Effect; startSeconds?: number }[] = [];
  private lastNoiseSeconds = -Infinity;

  add(effect: Effect): void {
    this.playing = [...this.playing.slice(1 - maxEffects), { effect }];
  }

  /** The time since the last noise. */
  quietSeconds(nowSeconds: number): number {
    return nowSeconds < this.lastNoiseSeconds ? Infinity : nowSeconds - this.lastNoiseSeconds;
  }

  draw(moment: Moment): void {
    const now = moment.frame.timeSeconds;
    this.playing = this.playing.filter((entry) => {
      const { effect } = entry;
      entry.startSeconds ??= now;
      const seconds = now - entry.startSeconds;
      if (seconds < 0 || seconds >= lifeSecondsOf(effect)) return false;
      if (effect.kind === "noise") {
        this.lastNoiseSeconds = entry.startSeconds;
        if (moment.cutaway.shows(effect.position)) drawNoise(moment, effect, seconds);
      } else if (effect.kind === "ping") {
        drawPing(moment, effect, seconds);
      } else if (effect.kind === "call") {
        drawCall(moment, effect, seconds);
      } else if (effect.kind === "pointed") {
        drawPress(moment, effect, seconds);
      } else {
        drawSightLine(moment, effect, seconds);
      }
      return true;
    });
  }
}
