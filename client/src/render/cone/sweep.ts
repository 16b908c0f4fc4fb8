import { turnBetween } from "../../world/geometry";
import { Cone, type Patch } from "./cone";
import type { Lookout } from "./spans";

function isSamePlace({ position: one }: Lookout, { position: other }: Lookout): boolean {
  return one.x === other.x && one.y === other.y && one.z === other.z;
}

/**
 * The cone of a guard who moves, in a world that changes. A new one may take a slow device several
 * frames, so the last is shown until it is ready. That one still turns with his gaze at once.
 */
export class Sweep {
  /** Since the cone that is shown was ready. */
  ageSeconds = Infinity;
  /** It turns on past half a turn, so that the cone keeps its sectors there. */
  gazeDeg = 0;
  private shown: Cone | null = null;
  private coming: Cone | null = null;
  private worldRevision = -1;
  private last = { gazeDeg: NaN, patches: [] as Patch[] };

  /** After a cut, the cone in the making is of no use. */
  forget(): void {
    if (this.coming) this.worldRevision = -1;
    this.coming = null;
  }

  follow(lookout: Lookout, yawDeg: number, isLate: () => boolean): void {
    this.gazeDeg += turnBetween(this.gazeDeg, yawDeg);
    if (Math.abs(this.gazeDeg) > 720) this.gazeDeg = yawDeg;
    if (!this.coming && this.isOutdated(lookout)) {
      lookout.columns.refresh();
      this.coming = new Cone({ ...lookout, position: { ...lookout.position } });
      this.worldRevision = lookout.columns.world.revision;
    }
    if (!this.coming?.prepare(this.gazeDeg, isLate)) return;
    [this.shown, this.coming] = [this.coming, null];
    this.ageSeconds = 0;
    this.last.gazeDeg = NaN;
  }

  get patches(): Patch[] {
    const { gazeDeg, shown } = this;
    if (shown && gazeDeg !== this.last.gazeDeg)
      this.last = { gazeDeg, patches: shown.patches(gazeDeg) };
    return this.last.patches;
  }

  private isOutdated(lookout: Lookout): boolean {
    const was = this.shown?.lookout;
    return (
      !was ||
      !isSamePlace(was, lookout) ||
      was.sight !== lookout.sight ||
      was.topStoreyY !== lookout.topStoreyY ||
      this.worldRevision !== lookout.columns.world.revision
    );
  }
}
