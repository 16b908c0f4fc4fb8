import { raised } from "../world/geometry";
import { seatColor, type Effect } from "./frame";
import type { Moment } from "./moment";
import { clamp, fraction } from "./numbers";
import { badges, pingBadge } from "./overlay/badges";
import { badgeAcrossFloors } from "./overlay/floor_badges";

const maxEffects = 32;
const noiseSeconds = 1.3;
const pingSeconds = 4;
const alarmRed = 0xff3b2f;

type Of<Kind> = Extract<Effect, { kind: Kind }>;

function lifeSecondsOf(effect: Effect): number {
  if (effect.kind === "sight_line") return effect.seconds;
  return effect.kind === "noise" ? noiseSeconds : pingSeconds;
}

function drawNoise(moment: Moment, { position }: Of<"noise">, seconds: number): void {
  const { overAll, overlay, scale } = moment;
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
      } else {
        drawSightLine(moment, effect, seconds);
      }
      return true;
    });
  }
}
