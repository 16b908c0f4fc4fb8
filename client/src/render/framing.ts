// Fits the field of view to what must be seen. The camera keeps the place and the aim that the
// server gave it, and the picture is cropped round the subjects, which shows them far larger than
// a view centred on the aim would.
import { raised, type Vec3 } from "../world/geometry";
import type { Scenery } from "../world/stage";
import type { Frame } from "./frame";
import { clamp, easedShare, lerp } from "./numbers";
import { centeredCrop, Shot, type Crop, type Viewport } from "./shot";

export const maxFovDeg = 80;
const widest = centeredCrop(maxFovDeg);
const narrowest = centeredCrop(36);

/** A part of the screen: its shares of the width and the height, and how far above the middle. */
interface Zone {
  across: number;
  down: number;
  lift: number;
}
/** Where subjects are clear of the HUD and, on an upright screen, of the thumbs. */
const wideZone: Zone = { across: 0.72, down: 0.83, lift: 0 };
const uprightZone: Zone = { across: 0.8, down: 0.55, lift: 0.08 };
const areaZone: Zone = { across: 0.95, down: 0.95, lift: 0 };
/** The share that the player and the guard never leave. */
const limitShare = 0.92;
const limitZone: Zone = { across: limitShare, down: limitShare, lift: 0 };
/** An objective farther off the aim than this, about 58 degrees, would stretch the picture. */
const maxObjectiveSlope = 1.6;
/** An objective that was given up comes back once it fits with room to spare, or the zoom pumps. */
const returnShare = 0.88;
/** In player heights: how much of the ground round the player is shown. */
const elbowRoom = 2;
const zoomRatePerSecond = 2.5;

function square(middle: Vec3, halfWidth: number, halfDepth = halfWidth): Vec3[] {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => ({ x: middle.x + x * halfWidth, y: middle.y, z: middle.z + z * halfDepth })),
  );
}

/** Four points round one, turned with the camera so that their spread on the screen is steady. */
function diamond(middle: Vec3, reach: number, camera: Vec3): Vec3[] {
  const bearing = Math.atan2(camera.x - middle.x, camera.z - middle.z);
  return [0, 1, 2, 3].map((quarter) => {
    const angle = bearing + (quarter * Math.PI) / 2;
    return {
      ...middle,
      x: middle.x + Math.sin(angle) * reach,
      z: middle.z + Math.cos(angle) * reach,
    };
  });
}

/** The rectangle round some points, as a middle and half its sides. */
function extentOf(shot: Shot, points: readonly Vec3[]) {
  const seen = points.map((point) => shot.onPlane(point)).filter(({ depth }) => depth > 0);
  const span = (values: number[]) => {
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
    return [(low + high) / 2, (high - low) / 2];
  };
  const [x, halfWidth] = span(seen.map((point) => point.x));
  const [y, halfHeight] = span(seen.map((point) => point.y));
  return { x, y, halfWidth, halfHeight };
}

const aspectOf = ({ viewport }: Shot) => viewport.width / viewport.height;

/** Half the height of the crop that has the points in a zone. */
function halfFor(shot: Shot, points: readonly Vec3[], { across, down }: Zone): number {
  const { halfWidth, halfHeight } = extentOf(shot, points);
  return Math.max(halfHeight / down, halfWidth / aspectOf(shot) / across);
}

function cropRound(shot: Shot, points: readonly Vec3[], zone: Zone): Crop {
  const { x, y } = extentOf(shot, points);
  const half = clamp(halfFor(shot, points, zone), narrowest.half, widest.half);
  return { x, y: y - zone.lift * half, half };
}

/** Widens and moves a crop by as little as keeps the points in it. */
function holding(shot: Shot, crop: Crop, points: readonly Vec3[]): Crop {
  if (points.length === 0) return crop;
  const { x, y, halfWidth, halfHeight } = extentOf(shot, points);
  const half = clamp(halfFor(shot, points, limitZone), crop.half, widest.half);
  const slackX = Math.max(0, half * aspectOf(shot) * limitShare - halfWidth);
  const slackY = Math.max(0, half * limitShare - halfHeight);
  return {
    x: clamp(crop.x, x - slackX, x + slackX),
    y: clamp(crop.y, y - slackY, y + slackY),
    half,
  };
}

/** Chooses each frame's shot, and eases from one to the next. */
export class Framer {
  private crop = widest;
  private holdsObjective = true;

  /** An infinite `elapsedSeconds` is a cut. */
  shoot(stage: Scenery, frame: Frame, viewport: Viewport, elapsedSeconds: number): Shot {
    const { camera, fovDeg } = frame;
    const shot = new Shot(camera, viewport, centeredCrop(fovDeg ?? maxFovDeg));
    if (fovDeg !== undefined) return shot;

    const player = frame.players.find(
      ({ seat, out }) => seat === frame.focusSeat && !out,
    )?.position;
    const needed = player ? [player, raised(player, stage.player.height * 1.2)] : [];
    let target: Crop;
    if (stage.framing === "area") {
      const floor = square(camera.facing, stage.areaWidth / 2, stage.areaDepth / 2);
      const heads = floor.map((corner) => raised(corner, stage.player.height));
      target = cropRound(shot, [...floor, ...heads], areaZone);
    } else {
      const eye = stage.sight.eyeHeight;
      for (const { position } of frame.guards.slice(0, 1)) {
        needed.push(raised(position, 2.5 * eye), ...diamond(position, 1.5 * eye, camera.position));
      }
      const ground = player
        ? diamond(player, elbowRoom * stage.player.height, camera.position)
        : [];
      target = this.fitSubjects(shot, [...needed, ...ground], objectivePoints(stage, frame));
    }

    const share = easedShare(zoomRatePerSecond, elapsedSeconds);
    const eased = {
      x: lerp(this.crop.x, target.x, share),
      y: lerp(this.crop.y, target.y, share),
      half: lerp(this.crop.half, target.half, share),
    };
    this.crop = holding(shot, eased, needed);
    return new Shot(camera, viewport, this.crop);
  }

  private fitSubjects(shot: Shot, subjects: Vec3[], objective: Vec3[]): Crop {
    const all = [...subjects, ...objective];
    const allowance = this.holdsObjective ? 1 : returnShare;
    const isAhead = objective
      .map((point) => shot.onPlane(point))
      .every(({ x, y, depth }) => depth > 0 && Math.hypot(x, y) < maxObjectiveSlope * allowance);
    this.holdsObjective = isAhead && halfFor(shot, all, limitZone) < widest.half * allowance;
    const zone = aspectOf(shot) < 1 ? uprightZone : wideZone;
    return cropRound(shot, this.holdsObjective ? all : subjects, zone);
  }
}

/** After the last objective it is the cage, which then comes down. */
function objectivePoints(stage: Scenery, frame: Frame): Vec3[] {
  const place = stage.objectives.at(frame.objectivesDone)?.position ?? stage.cage;
  return place ? [place, raised(place, 1.5 * stage.player.height)] : [];
}
