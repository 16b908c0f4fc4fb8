import { flatDistance, turnBetween, type Vec3 } from "../../world/geometry";
import type { Moment } from "../moment";
import { easedShare } from "../numbers";

const maxRadiansPerSecond = 19;

/** The swing of a walker's legs, which keeps step with the ground he covers. */
export class Stride {
  phase = 0;
  /** From 0 at rest to 1 on the move. */
  vigor = 0;
  /** Follows the true heading, so that a sharp turn is not a jump. */
  yawDeg = 0;
  private last: Vec3 | null = null;

  /** From -1 to 1. */
  get swing(): number {
    return Math.sin(this.phase) * this.vigor;
  }

  advance({ elapsedSeconds }: Moment, to: Vec3, yawDeg: number, scale: number, moving?: boolean) {
    const covered = this.last ? flatDistance(this.last, to) / scale : 0;
    this.last = { ...to };
    this.phase += Math.min(covered * 3.4, maxRadiansPerSecond * elapsedSeconds);
    this.vigor += (Number(moving ?? covered > 1e-4) - this.vigor) * easedShare(14, elapsedSeconds);
    this.yawDeg += turnBetween(this.yawDeg, yawDeg) * easedShare(20, elapsedSeconds);
  }
}
