// The port of minigames/azrael_sneak/sweep.cpp: the cat's idle gaze.
import { turnBetween, wrapDegrees } from "../../../client/src/world/geometry";
import { type Level, tickRate, ticksIn, within } from "./level";

const turnFrom = (fromDeg: number, toDeg: number) => (turnBetween(fromDeg, toDeg) + 360) % 360;

export class Sweep {
  private headingDeg: number | null = null;
  private pauseTicks = 0;

  constructor(private readonly level: Level) {}

  restart(headingDeg: number | null = null): void {
    this.headingDeg = headingDeg;
    this.pauseTicks = 0;
  }

  /** The gaze one tick on from `yawDeg`. */
  advance(yawDeg: number): number {
    if (this.pauseTicks > 0) {
      --this.pauseTicks;
      return yawDeg;
    }
    this.headingDeg ??= this.pickHeading();
    const turned = this.turn(yawDeg, this.headingDeg);
    if (turned === this.headingDeg) {
      this.headingDeg = null;
      const { pause_seconds } = this.level.settings.guard;
      if (!this.blocked(turned)) this.pauseTicks = ticksIn(within(pause_seconds));
    }
    return turned;
  }

  private blocked(yawDeg: number): boolean {
    return this.level.post.blockedArcs.some(
      ({ fromDeg, toDeg }) => turnFrom(fromDeg, yawDeg) <= turnFrom(fromDeg, toDeg),
    );
  }

  private pickHeading(): number {
    let heading = 0;
    for (let draw = 0; draw < 16; ++draw) {
      heading = wrapDegrees(within([-180, 180]));
      if (!this.blocked(heading)) break;
    }
    return heading;
  }

  private degreesToNextEdge(yawDeg: number, direction: number): number {
    let nearest = 360;
    for (const { fromDeg, toDeg } of this.level.post.blockedArcs) {
      for (const edge of [fromDeg, toDeg]) {
        const ahead = turnBetween(yawDeg, edge) * direction;
        if (ahead > 1e-9) nearest = Math.min(nearest, ahead);
      }
    }
    return nearest;
  }

  private turn(yawDeg: number, headingDeg: number): number {
    const { arc_speed, sweep_speed } = this.level.settings.guard;
    for (let seconds = 1 / tickRate; ;) {
      const toGo = turnBetween(yawDeg, headingDeg);
      const direction = toGo < 0 ? -1 : 1;
      const stretch = Math.min(Math.abs(toGo), this.degreesToNextEdge(yawDeg, direction));
      const speed = this.blocked(yawDeg + (direction * stretch) / 2) ? arc_speed : sweep_speed;
      if (speed * seconds < stretch) return wrapDegrees(yawDeg + direction * speed * seconds);
      if (stretch === Math.abs(toGo)) return headingDeg;
      yawDeg += direction * stretch;
      seconds -= stretch / speed;
    }
  }
}
