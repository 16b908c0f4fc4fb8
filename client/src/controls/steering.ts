import type { Input } from "../motion/movement";
import { directionOf, radiansPerDegree, turnBetween } from "../world/geometry";
import type { Intent } from "./intent";

// Less than this is a thumb trembling, not steering.
const newHeadingDeg = 12;

/**
 * Turns a direction on the screen into one in the world. The camera's yaw is read only when the
 * player picks a new direction, so a held key walks a straight line: it neither spirals as the
 * camera circles nor is thrown round by a cut.
 */
export class Steering {
  private latch: { headingDeg: number; cameraYawDeg: number } | null = null;

  inputFor({ right, up, held }: Intent, cameraYawDeg: number): Input {
    const headingDeg = Math.atan2(right, up) / radiansPerDegree;
    if (right === 0 && up === 0) {
      this.latch = null;
    } else if (
      !this.latch ||
      Math.abs(turnBetween(this.latch.headingDeg, headingDeg)) > newHeadingDeg
    ) {
      this.latch = { headingDeg, cameraYawDeg };
    }
    const ahead = directionOf(this.latch?.cameraYawDeg ?? 0);
    return {
      moveX: ahead.x * up - ahead.z * right,
      moveZ: ahead.z * up + ahead.x * right,
      jump: held.has("jump"),
      sprint: held.has("sprint"),
      crouch: held.has("crouch"),
      interact: held.has("interact"),
    };
  }
}
