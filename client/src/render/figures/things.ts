import { isThrowable } from "../../view/stakes";
import { floorUnder } from "../../world/floor";
import { raised } from "../../world/geometry";
import type { Scenery } from "../../world/stage";
import type { ThingFrame } from "../frame";
import type { Moment } from "../moment";
import { builtInModels, modelOfVoxels, type Model } from "./thing_models";

/** In player heights: clear of the hood. */
const carryHeight = 1.15;

/** How far over a player's feet the top of what they carry is, or 0. */
export function carriedTop({ frame, stage }: Moment, seat: number): number {
  const sizes = frame.things
    .filter((thing) => thing.state === "carried" && thing.holder === seat)
    .filter((thing) => !isThrowable(thing, stage))
    .map(({ size }) => carryHeight * stage.player.height + size);
  return Math.max(0, ...sizes);
}

/** Draws the things that a script has made. */
export class Things {
  private readonly models: Map<string, Model>;

  constructor({ script }: Scenery) {
    this.models = new Map(builtInModels);
    for (const model of script?.models ?? []) this.models.set(model.name, modelOfVoxels(model));
  }

  draw(moment: Moment): void {
    for (const thing of moment.frame.things) {
      if (thing.state !== "gone" && !isThrowable(thing, moment.stage)) this.drawOne(moment, thing);
    }
  }

  private drawOne(moment: Moment, { model, state, holder, position, yaw, size }: ThingFrame): void {
    const { frame, stage, idleSeconds } = moment;
    const isCarried = state === "carried";
    const feet = isCarried ? frame.players.find(({ seat }) => seat === holder)?.position : position;
    if (!feet || !moment.cutaway.shows(feet)) return;
    const boxes = isCarried ? moment.players : moment.figures;
    const lift = (carryHeight + 0.03 * Math.sin(idleSeconds * 3)) * stage.player.height;
    boxes.place({
      position: isCarried ? raised(feet, lift) : feet,
      yawDeg: isCarried ? yaw + idleSeconds * 60 : yaw,
      scale: size,
      floorY: floorUnder(moment.world, feet),
      // Lines of ink round hundreds of small boxes would blot a model out.
      outlined: this.models.get(model) === builtInModels.get(model),
    });
    this.models.get(model)?.(boxes, idleSeconds);
  }
}
