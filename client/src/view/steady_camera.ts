import type { Snapshot } from "../protocol/snapshot";
import { raised } from "../world/geometry";
import type { CameraDirective } from "../world/stage";
import { playerIn } from "./frames";

/** Over the wire's rounding, in blocks. */
const slack = 0.05;

/**
 * A script's camera keeps level with the player's feet, so the world would bounce at every jump.
 * This holds it at the height of their last foothold, until they land or fall below that.
 */
export class SteadyCamera {
  private foothold = { shot: "", y: Infinity };

  /** `camera` is that of `seat`, from `snapshot` or a moment after it. */
  steadied(camera: CameraDirective, snapshot: Snapshot, seat: number | null): CameraDirective {
    const player = playerIn(snapshot, seat);
    const aim = player && snapshot.cameras[player.seat]?.facing;
    const isScripted = snapshot.standings.length > 0;
    if (!isScripted || !aim || Math.abs(aim.y - player.position.y) > slack) return camera;
    const shot = [snapshot.round, seat, player.teleports].join();
    const isInFlight = !player.onGround && shot === this.foothold.shot;
    this.foothold = { shot, y: isInFlight ? Math.min(this.foothold.y, aim.y) : aim.y };
    const lift = Math.min(0, this.foothold.y - camera.facing.y);
    return { position: raised(camera.position, lift), facing: raised(camera.facing, lift) };
  }
}
