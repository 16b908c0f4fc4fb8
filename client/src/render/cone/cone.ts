// The shape of a guard's cone on the floor, as flat quads. It uses no graphics library, so tests
// hold it against the server's verdicts.
import { directionOf, type Vec3 } from "../../world/geometry";
import { weightInView } from "../../world/sight";
import type { Scenery, SightSettings } from "../../world/stage";
import type { Columns } from "./columns";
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
    return { yawDeg, spans: this.spansAlong(this.lookout, yawDeg) };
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
      this.join(patches, left, { ...left, yawDeg: middleDeg });
      this.join(patches, { ...right, yawDeg: middleDeg }, right);
    } else {
      const middle = this.cast(middleDeg);
      this.fill(patches, left, middle, splits - 1);
      this.fill(patches, middle, right, splits - 1);
    }
  }

  private join(patches: Patch[], left: Ray, right: Ray): void {
    const { x, z } = this.lookout.position;
    const cornersAlong = ({ yawDeg }: Ray) => {
      const way = directionOf(yawDeg);
      return (distance: number, y: number): PatchCorner => {
        return { x: x + way.x * distance, y, z: z + way.z * distance, yawDeg, distance };
      };
    };
    const [onLeft, onRight] = [cornersAlong(left), cornersAlong(right)];
    left.spans.forEach(({ near, far, floorY, exposure }, index) => {
      const other = right.spans[index];
      const corners = [
        onLeft(near, floorY),
        onLeft(far, floorY),
        onRight(other.far, floorY),
        onRight(other.near, floorY),
      ];
      patches.push({ corners, exposure });
    });
  }
}

/** One guard's cone. While he only turns, what was worked out for earlier gazes is used again. */
export class Cone {
  private readonly sectors = new Map<number, Patch[]>();
  private close: Patch[] = [];
  private place = "";

  constructor(
    private readonly columns: Columns,
    private readonly stage: Pick<Scenery, "player" | "sight">,
    private readonly topStoreyY = -Infinity,
  ) {}

  /** The floor on which a standing player is seen. No two patches overlap. */
  patches(position: Vec3, gazeDeg: number): Patch[] {
    const { player, sight } = this.stage;
    const lookout = { player, sight, position, columns: this.columns, topStoreyY: this.topStoreyY };
    this.moveTo(lookout);
    const fan = new Fan(lookout, sightSpans);
    const stepDeg = Math.min(2, ((rayGapBlocks / sight.range) * 180) / Math.PI);
    const [fromDeg, toDeg] = [gazeDeg - sight.fullAngleDeg / 2, gazeDeg + sight.fullAngleDeg / 2];
    const patches = [...this.close];
    for (let sector = Math.floor(fromDeg / stepDeg); sector * stepDeg < toDeg; ++sector) {
      const [startDeg, endDeg] = [sector * stepDeg, (sector + 1) * stepDeg];
      if (startDeg < fromDeg || endDeg > toDeg) {
        patches.push(...fan.between(Math.max(startDeg, fromDeg), Math.min(endDeg, toDeg)));
        continue;
      }
      const whole = this.sectors.get(sector) ?? fan.between(startDeg, endDeg);
      this.sectors.set(sector, whole);
      patches.push(...whole);
    }
    return patches;
  }

  private moveTo(lookout: Lookout): void {
    const { x, y, z } = lookout.position;
    const place = `${x} ${y} ${z} ${this.columns.world.revision}`;
    if (place === this.place) return;
    this.place = place;
    this.columns.refresh();
    this.sectors.clear();
    this.close = [];
    const fan = new Fan(lookout, closeSpans);
    for (let yawDeg = 0; yawDeg < 360 && lookout.sight.closeRange > 0; yawDeg += closeStepDeg) {
      this.close.push(...fan.between(yawDeg, yawDeg + closeStepDeg));
    }
  }
}
