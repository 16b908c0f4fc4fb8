import type { VoxelBox } from "../../protocol/generated";
import type { GuardFrame } from "../frame";
import { easeToward, type Moment } from "../moment";
import { badges } from "../overlay/badges";
import { drawMood, type GuardFigure } from "./guard";
import { Stride } from "./stride";
import { modelOfVoxels, type Model } from "./thing_models";

/** The built-in cat's height to the tips of his ears, in heights of his eyes. */
const catEyeHeights = 1.75;

/** A game's own model. It has no joints, so the whole of it turns, waddles, leans and nods off. */
export class VoxelGuard implements GuardFigure {
  private readonly model: Model;
  private readonly stride = new Stride();
  private readonly bearing = { drowse: 0, lean: 0 };

  constructor(boxes: readonly VoxelBox[]) {
    this.model = modelOfVoxels({ boxes });
  }

  draw(moment: Moment, guard: GuardFrame): void {
    const { figures, stage, idleSeconds } = moment;
    const { position, pose } = guard;
    const isCat = stage.guardModel === "cat";
    const height = isCat ? catEyeHeights * stage.sight.eyeHeight : stage.guardSize.height;
    this.stride.advance(moment, position, guard.yawDeg, height / 2);
    const lean = Number(pose === "spotting" || pose === "chasing");
    easeToward(this.bearing, { drowse: Number(pose === "asleep"), lean }, 6, moment);
    const { drowse } = this.bearing;
    const turn = {
      pitch: 0.2 * drowse + 0.1 * this.bearing.lean,
      roll: 0.08 * this.stride.swing,
      scale: 1 + drowse * (0.02 * Math.sin(idleSeconds * 2) - 0.08),
    };
    figures.place({ position, yawDeg: guard.yawDeg, scale: height, floorY: position.y });
    figures.joint([0, 0, 0], turn, () => this.model(figures, idleSeconds));
    drawMood(moment, guard, 1.15 * height, isCat ? badges.snore : undefined);
  }
}
