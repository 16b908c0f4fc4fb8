// The shape of a guard's cone on the floor, as flat quads. It uses no graphics library, so tests
// hold it against the server's verdicts.
import { directionOf, type Vec3 } from "../../world/geometry";
import { weightInView } from "../../world/sight";
import type { SightSettings } from "../../world/stage";
import { closeSpans, sightSpans, type Exposure, type Lookout, type Span } from "./spans";

export interface PatchCorner extends Vec3 {
  /** From the guard. The yaw is not wrapped, so it stays within half a cone of the gaze. */
  yawDeg: number;
  distance: number;
}

export interface Patch {
  corners: readonly PatchCorner[];
  exposure: Exposure;
}

interface Ray {
  yawDeg: number;
  way: Vec3;
  spans: Span[];
}

/** Rays start this far apart at full range, which no block fits between. */
const rayGapBlocks = 0.9;
/** Where neighbours differ, the gap between them is halved up to this many times. */
const maxSplits = 4;
const alikeBlocks = 0.6;
const closeStepDeg = 4;

function areAlike(left: Ray, right: Ray): boolean {
  if (left.spans.length !== right.spans.length) return false;
  return left.spans.every((span, index) => {
    const other = right.spans[index];
    const gap = Math.max(Math.abs(span.near - other.near), Math.abs(span.far - other.far));
    return span.exposure === other.exposure && span.floorY === other.floorY && gap < alikeBlocks;
  });
}

/** How fast a player's meter would fill at a corner, from 0 to 1. */
export function weightAt(sight: SightSettings, gazeDeg: number, patch: Patch, corner: PatchCorner) {
  if (patch.exposure === "close") return 1;
  return weightInView(sight, Math.abs(corner.yawDeg - gazeDeg), corner.distance);
}

/** Covers the floor between two headings. */
class Fan {
  private lastRay: Ray | null = null;

  constructor(
    private readonly lookout: Lookout,
    private readonly spansAlong: typeof sightSpans,
  ) {}

  between(fromDeg: number, toDeg: number): Patch[] {
    const patches: Patch[] = [];
    this.fill(patches, this.keptRay(fromDeg), this.keptRay(toDeg), maxSplits);
    return patches;
  }

  private cast(yawDeg: number): Ray {
    return { yawDeg, way: directionOf(yawDeg), spans: this.spansAlong(this.lookout, yawDeg) };
  }

  /** Each sector starts with the ray that ended the one before. */
  private keptRay(yawDeg: number): Ray {
    if (this.lastRay?.yawDeg !== yawDeg) this.lastRay = this.cast(yawDeg);
    return this.lastRay;
  }

  private fill(patches: Patch[], left: Ray, right: Ray, splits: number): void {
    const middleDeg = (left.yawDeg + right.yawDeg) / 2;
    if (areAlike(left, right)) {
      this.join(patches, left, right);
    } else if (splits === 0) {
      const way = directionOf(middleDeg);
      this.join(patches, left, { yawDeg: middleDeg, way, spans: left.spans });
      this.join(patches, { yawDeg: middleDeg, way, spans: right.spans }, right);
    } else {
      const middle = this.cast(middleDeg);
      this.fill(patches, left, middle, splits - 1);
      this.fill(patches, middle, right, splits - 1);
    }
  }

  private cornerOn({ yawDeg, way }: Ray, distance: number, y: number): PatchCorner {
    const { x, z } = this.lookout.position;
    return { x: x + way.x * distance, y, z: z + way.z * distance, yawDeg, distance };
  }

  private join(patches: Patch[], left: Ray, right: Ray): void {
    for (let index = 0; index < left.spans.length; ++index) {
      const { near, far, floorY, exposure } = left.spans[index];
      const other = right.spans[index];
      const corners = [
        this.cornerOn(left, near, floorY),
        this.cornerOn(left, far, floorY),
        this.cornerOn(right, other.far, floorY),
        this.cornerOn(right, other.near, floorY),
      ];
      patches.push({ corners, exposure });
    }
  }
}

/** A guard's cone from one place. What was worked out for earlier gazes is used again. */
export class Cone {
  private readonly sectors = new Map<number, Patch[]>();
  private readonly close: Patch[] = [];
  private closeDoneDeg: number;
  private readonly fan: Fan;
  private readonly closeFan: Fan;
  private readonly stepDeg: number;

  constructor(readonly lookout: Lookout) {
    const { range, closeRange } = lookout.sight;
    this.fan = new Fan(lookout, sightSpans);
    this.closeFan = new Fan(lookout, closeSpans);
    this.stepDeg = Math.min(2, ((rayGapBlocks / range) * 180) / Math.PI);
    this.closeDoneDeg = closeRange > 0 ? 0 : 360;
  }

  /** Works toward `patches` until `isLate`, and at least a step. It gives whether all is ready. */
  prepare(gazeDeg: number, isLate: () => boolean = () => false): boolean {
    while (this.closeDoneDeg < 360) {
      const fromDeg = this.closeDoneDeg;
      this.close.push(...this.closeFan.between(fromDeg, (this.closeDoneDeg += closeStepDeg)));
      if (isLate()) return false;
    }
    const { stepDeg, sectors } = this;
    const halfDeg = this.lookout.sight.fullAngleDeg / 2;
    const last = Math.floor((gazeDeg + halfDeg) / stepDeg) - 1;
    for (let sector = Math.ceil((gazeDeg - halfDeg) / stepDeg); sector <= last; ++sector) {
      if (sectors.has(sector)) continue;
      sectors.set(sector, this.fan.between(sector * stepDeg, (sector + 1) * stepDeg));
      if (sector < last && isLate()) return false;
    }
    return true;
  }

  /** The floor on which a standing player is seen. No two patches overlap. */
  patches(gazeDeg: number): Patch[] {
    this.prepare(gazeDeg);
    const { stepDeg } = this;
    const halfDeg = this.lookout.sight.fullAngleDeg / 2;
    const [fromDeg, toDeg] = [gazeDeg - halfDeg, gazeDeg + halfDeg];
    const patches = [...this.close];
    for (let sector = Math.floor(fromDeg / stepDeg); sector * stepDeg < toDeg; ++sector) {
      const startDeg = sector * stepDeg;
      const endDeg = (sector + 1) * stepDeg;
      const whole = startDeg >= fromDeg && endDeg <= toDeg && this.sectors.get(sector);
      const part = whole || this.fan.between(Math.max(startDeg, fromDeg), Math.min(endDeg, toDeg));
      for (const patch of part) patches.push(patch);
    }
    return patches;
  }
}
