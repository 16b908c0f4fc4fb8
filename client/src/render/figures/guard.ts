import { raised } from "../../world/geometry";
import type { GuardPose } from "../../world/stage";
import type { GuardFrame } from "../frame";
import type { Moment } from "../moment";
import { fraction } from "../numbers";
import { badges, type Badge } from "../overlay/badges";

/** Draws one guard, and keeps what eases from frame to frame. */
export interface GuardFigure {
  /** `startledSeconds` is the time since the last noise. */
  draw(moment: Moment, guard: GuardFrame, startledSeconds: number): void;
}

const moodBadges: Partial<Record<GuardPose, Badge>> = {
  waking: badges.waking,
  listening: badges.listening,
  spotting: badges.spotting,
  chasing: badges.chasing,
};

/** Shows over a guard's head what he is about, so that it can be read from behind too. */
export function drawMood(
  { overlay, idleSeconds }: Moment,
  guard: GuardFrame,
  height: number,
): void {
  const head = overlay.shot.project(raised(guard.position, height));
  const heightPx = overlay.shot.pixelsPerBlock(head.depth) * height;
  const size = Math.min(1, Math.max(0.6, heightPx / 110));
  const badge = moodBadges[guard.pose];
  if (badge) overlay.put(badge, head, { scale: size * (1 + 0.05 * Math.sin(idleSeconds * 9)) });
  for (let index = 0; index < 3 && guard.pose === "asleep"; ++index) {
    const age = fraction(idleSeconds / 3.2 + (index + 0.5) / 3);
    const x = head.x + size * (8 + 44 * age + 5 * Math.sin(age * 7));
    const at = { ...head, x, y: head.y + size * (22 - 62 * age) };
    const alpha = Math.min(1, 8 * age, 7 * (1 - age));
    overlay.put(badges.snore, at, { scale: size * (0.45 + 0.65 * age), alpha, angle: 0.15 });
  }
}
