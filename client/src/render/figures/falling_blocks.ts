import type { ChangedBlock } from "../../protocol/generated";
import { doorsOf } from "../../world/devices";
import { isInBox } from "../../world/geometry";
import type { Moment } from "../moment";
import { scatter } from "../numbers";
import { walksOffFrom } from "./presences";

const lifeSeconds = 0.9;
const gravity = 22;
const maxBlocks = 256;

/** A block that vanishes tumbles down, and shrinks to nothing. */
export class FallingBlocks {
  private falling: (ChangedBlock & { seconds: number })[] = [];

  draw(moment: Moment): void {
    const { world, figures, elapsedSeconds, cutaway } = moment;
    const doors = doorsOf(moment.stage);
    for (const { position, block } of moment.vanished) {
      if (moment.frame.players.some((player) => walksOffFrom({ position, block }, player)))
        continue;
      const { x, y, z } = position;
      const isHidden = cutaway.cutsBlock(x, y, z) || doors.some((door) => isInBox(door, x, y, z));
      // What went before a cut is not news.
      if (isHidden || elapsedSeconds === Infinity || !world.blocks[block].stopsMovement) continue;
      this.falling.push({ position, block, seconds: 0 });
    }
    this.falling = this.falling.filter(({ seconds }) => seconds < lifeSeconds).slice(-maxBlocks);
    for (const piece of this.falling) {
      const { position, block, seconds } = piece;
      piece.seconds += elapsedSeconds;
      if (elapsedSeconds === Infinity) continue;
      const { x, y, z } = position;
      const { color, topColor } = world.blocks[block];
      const spin = moment.reducedMotion ? 0 : 5 * seconds;
      const [pitch, roll] = [1, 2].map((salt) => (scatter(x, z, salt) - 0.5) * spin);
      const scale = 0.96 * (1 - (seconds / lifeSeconds) ** 3);
      const drop = (gravity * seconds ** 2) / 2;
      figures.place({ position: { x: x + 0.5, y: y + 0.5 - drop, z: z + 0.5 } });
      figures.joint([0, 0, 0], { pitch, roll, scale }, () => {
        figures.box(color, [0, -0.05, 0], [1, 0.9, 1]);
        figures.box(topColor, [0, 0.45, 0], [1, 0.1, 1]);
      });
    }
  }
}
