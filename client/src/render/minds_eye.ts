// What only the one who plays a guard is shown: where he turns to, what he hears, and his eyelids.
import { directionOf, flatDistance, raised, wayBetween, yawOf } from "../world/geometry";
import { radiansPerDegree, turnBetween, type Vec3 } from "../world/geometry";
import type { GuardPose } from "../world/stage";
import type { GuardFrame } from "./frame";
import { easeToward, type Moment } from "./moment";
import { clamp } from "./numbers";
import { badges } from "./overlay/badges";

export const heardSeconds = 3;
/** A noise is somewhere within this much to either side of where it seemed to be. */
const roughDeg = 18;
const shutness: Partial<Record<GuardPose, number>> = { asleep: 1, waking: 0.55 };

const fadeOf = (seconds: number) => clamp((heardSeconds - seconds) * 1.5, 0, 1);

function ahead({ position }: GuardFrame, yawDeg: number, blocks: number): Vec3 {
  const way = directionOf(yawDeg);
  return { x: position.x + way.x * blocks, y: position.y, z: position.z + way.z * blocks };
}

/** The guard whom the picture is seen through, if it is. */
export function guardInMind({ stage, frame }: Moment): GuardFrame | undefined {
  return stage.role?.controls === "gaze" ? frame.guards.at(0) : undefined;
}

/** Points the way to a noise from the screen's edge. `angle` is clockwise from the right. */
export function pointToNoise(moment: Moment, angle: number, seconds: number): void {
  const { overlay } = moment;
  const at = { ...overlay.shot.edgeToward(angle), depth: 1 };
  const scale = moment.reducedMotion ? 1 : 1 + 0.4 * Math.exp(-6 * seconds);
  const alpha = fadeOf(seconds);
  overlay.put(badges.pointer, at, { angle, alpha, scale });
  overlay.put(badges.heard, at, { alpha, scale });
}

/** A pointer at the screen's edge, where up is ahead, and ripples on the ground that way. */
export function drawHeard(moment: Moment, guard: GuardFrame, place: Vec3, seconds: number): void {
  const { overAll, stage } = moment;
  const yawDeg = yawOf(wayBetween(guard.position, place));
  pointToNoise(moment, (turnBetween(guard.yawDeg, yawDeg) - 90) * radiansPerDegree, seconds);

  // A ring's shares of a turn count from -z, which is a yaw of 180.
  const [from, to] = [-roughDeg, roughDeg].map((aside) => (yawDeg + aside + 180) / 360);
  const reach = clamp(flatDistance(guard.position, place), 0, stage.sight.range);
  const width = 0.12 * stage.sight.eyeHeight;
  overAll.color(0xfff1c2);
  for (const share of [0.7, 0.85, 1])
    overAll.ring(guard.position, reach * share, width, 0.8 * fadeOf(seconds), from, to);
}

export class MindsEye {
  private readonly lids = { shut: 0 };

  draw(moment: Moment): void {
    const { frame, overlay, marks, stage } = moment;
    const guard = guardInMind(moment);
    const naps = guard && frame.tick > 0 && !frame.over;
    easeToward(this.lids, { shut: naps ? (shutness[guard.pose] ?? 0) : 0 }, 6, moment);
    overlay.shutEyelids(this.lids.shut);
    if (!guard || frame.headingDeg === undefined) return;
    const { range, eyeHeight } = stage.sight;
    const [near, far] = [2 * eyeHeight, range].map((blocks) =>
      raised(ahead(guard, frame.headingDeg ?? 0, blocks), 0.05),
    );
    marks.color(0xffffff).stripe(near, far, 0.08 * eyeHeight, 0.7);
  }
}
