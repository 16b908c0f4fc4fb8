import { devicesOf, sightWithLights } from "../world/devices";
import type { Scenery } from "../world/stage";
import type { Atmosphere } from "./atmosphere";
import type { Cutaway } from "./cutaway";
import type { Frame } from "./frame";
import { setNight } from "./nightfall";

/** Keeps the night in step with the lights that burn and the storey that is shown. */
export class Lighting {
  /** With the burning lights among its lanterns. It is the same object until one changes. */
  stage: Scenery;
  private burningKey: string | null = null;
  private shownKey: string | null = null;

  constructor(
    private readonly air: Atmosphere,
    private readonly unlit: Scenery,
  ) {
    this.stage = unlit;
  }

  follow(frame: Frame, cutaway: Cutaway): void {
    const sight = sightWithLights(this.unlit.sight, devicesOf(this.unlit, frame.devices));
    const { night } = sight;
    const burningKey = JSON.stringify(night?.lanterns ?? []);
    if (burningKey !== this.burningKey) this.stage = { ...this.unlit, sight };
    this.burningKey = burningKey;

    const lanterns = night?.lanterns.filter((lantern) => cutaway.shows(lantern)) ?? [];
    const hasStoreys = Number.isFinite(cutaway.topStoreyY);
    const shownKey = JSON.stringify([lanterns, hasStoreys]);
    if (shownKey !== this.shownKey) setNight(this.air, night && { ...night, lanterns }, hasStoreys);
    this.shownKey = shownKey;
  }
}
