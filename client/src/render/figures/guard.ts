import { raised } from "../../world/geometry";
import type { GuardPose } from "../../world/stage";
import type { GuardFrame } from "../frame";
import type { Moment } from "../moment";
import { clamp, fraction } from "../numbers";
import { badges, type Badge } from "../overlay/badges";

/** Draws one guard, and keeps what eases from frame to frame. */
export interface GuardFigure {
  /** `startledSeconds` is the time since the last noise. */
  draw(moment: Moment, guard: GuardFrame, startledSeconds: number): void;
}

const moodBadges: Partial<Record<GuardPose, Badge>> = {
  asleep: badges.shutEye,
  waking: badges.waking,
  listening: badges.listening,
  spotting: badges.spotting,
  chasing: badges.chasing,
};

/**
 * Shows over a guard's head what he is about, so that it can be read from behind too. While he is
 * asleep, a `snore` rises from him in place of the shut eye.
 */
export function drawMood(moment: Moment, guard: GuardFrame, height: number, snore?: Badge): void {
  const { overlay, idleSeconds } = moment;
  const head = overlay.shot.project(raised(guard.position, height));
  const size = clamp((overlay.shot.pixelsPerBlock(head.depth) * height) / 110, 0.6, 1);
  if (snore && guard.pose === "asleep") {
    for (let index = 0; index < 3; ++index) {
      const age = fraction(idleSeconds / 3.2 + (index + 0.5) / 3);
      const at = { ...head, x: head.x + size * (6 + 84 * age), y: head.y + size * (22 - 56 * age) };
      const alpha = Math.min(1, 8 * age, 7 * (1 - age));
      overlay.put(snore, at, { scale: size * (0.45 + 0.65 * age), alpha, angle: 0.15 });
    }
    return;
  }
  const badge = moodBadges[guard.pose];
  if (badge) overlay.put(badge, head, { scale: size * (1 + 0.05 * Math.sin(idleSeconds * 9)) });
}
