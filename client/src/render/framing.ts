// Fits the field of view to what must be seen. The camera keeps the place and the aim that the
// server gave it, and the picture is cropped round the subjects, which shows them far larger than
// a view centred on the aim would. Subjects are kept in the area that the HUD leaves clear.
import { flatDistance, raised, type Vec3 } from "../world/geometry";
import type { Scenery } from "../world/stage";
import type { Frame, GuardFrame } from "./frame";
import { rescuePlace, taskInFocus } from "./goal";
import { clamp, easedShare, lerp } from "./numbers";
import {
  centeredCrop,
  inset,
  Shot,
  usualClearArea,
  type Area,
  type Crop,
  type Viewport,
} from "./shot";

export const maxFovDeg = 80;
const widest = centeredCrop(maxFovDeg);
const narrowest = centeredCrop(36);

/** A game works out by this lens what a seeker can see, so it is never widened. */
const shoulder = centeredCrop(62);

/** The lens goes past the widest only to keep what must be seen out from under the HUD. */
const utmost = centeredCrop(125);

/** Above the subjects, for the marker, the star and the guard's mood. */
const headroomPx = 22;
/** Beside the subjects, as a share of the clear area's width. */
const sideMargin = 0.04;
const limitMarginPx = 4;
/** An objective farther off the aim than this, about 58 degrees, would stretch the picture. */
const maxObjectiveSlope = 1.6;
/** An objective that was given up comes back once it fits with room to spare, or the zoom pumps. */
const returnShare = 0.88;
/** In player heights: how much of the ground round the player is shown. */
const elbowRoom = 2;
const companyEyeHeights = 6;
const zoomRatePerSecond = 2.5;
/** How fast the picture makes way for a part of the HUD that appears. */
const makeWayRatePerSecond = 12;

/** The first guard, whom the camera circles, and those who lie near enough to share the picture. */
function starsOf({ sight }: Scenery, { guards }: Frame): GuardFrame[] {
  const reach = companyEyeHeights * sight.eyeHeight;
  return guards.filter(({ position }) => flatDistance(position, guards[0].position) <= reach);
}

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

/** Where subjects are put. */
function zoneOf({ clear }: Shot): Area {
  const zone = inset(clear, sideMargin * (clear.right - clear.left), limitMarginPx);
  return { ...zone, top: zone.top + headroomPx };
}

/** What the player and the guard never leave. */
function limitOf({ clear }: Shot): Area {
  return inset(clear, limitMarginPx);
}

/** Half the height of the crop that has the points in an area. */
function halfFor(shot: Shot, points: readonly Vec3[], area: Area): number {
  const { halfWidth, halfHeight } = extentOf(shot, points);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const perPixel = Math.max(halfWidth / Math.max(1, width), halfHeight / Math.max(1, height));
  return perPixel * shot.viewport.height;
}

/** Moves a crop by as little as has the points in an area, or round its middle if they are too far apart. */
function shifted(shot: Shot, crop: Crop, points: readonly Vec3[], area: Area): Crop {
  const { x, y, halfWidth, halfHeight } = extentOf(shot, points);
  const { width, height } = shot.viewport;
  const perPixel = (2 * crop.half) / height;
  const middleX = x - ((area.left + area.right - width) / 2) * perPixel;
  const middleY = y + ((area.top + area.bottom - height) / 2) * perPixel;
  const slackX = Math.max(0, ((area.right - area.left) / 2) * perPixel - halfWidth);
  const slackY = Math.max(0, ((area.bottom - area.top) / 2) * perPixel - halfHeight);
  return {
    x: clamp(crop.x, middleX - slackX, middleX + slackX),
    y: clamp(crop.y, middleY - slackY, middleY + slackY),
    half: crop.half,
  };
}

/** The points stay in the middle of the screen for as long as the zone allows. */
function cropRound(shot: Shot, points: readonly Vec3[], zone: Area, wide: Crop): Crop {
  const { x, y } = extentOf(shot, points);
  const half = clamp(halfFor(shot, points, zone), narrowest.half, wide.half);
  return shifted(shot, { x, y, half }, points, zone);
}

/** Widens and moves a crop by as little as keeps the points clear of the HUD. */
function holding(shot: Shot, crop: Crop, points: readonly Vec3[]): Crop {
  if (points.length === 0) return crop;
  const half = clamp(halfFor(shot, points, limitOf(shot)), crop.half, utmost.half);
  return shifted(shot, { ...crop, half }, points, limitOf(shot));
}

function eased<Key extends string>(
  from: Record<Key, number>,
  to: Record<Key, number>,
  share: number,
) {
  const between = { ...to };
  for (const key in to) between[key] = lerp(from[key], to[key], share);
  return between;
}

/** Chooses each frame's shot, and eases from one to the next. */
export class Framer {
  private crop = widest;
  private clear: Area | null = null;
  private holdsObjective = true;

  /** An infinite `elapsedSeconds` is a cut. */
  shoot(
    stage: Scenery,
    frame: Frame,
    viewport: Viewport,
    elapsedSeconds: number,
    clear = usualClearArea(viewport),
  ): Shot {
    const { camera, fovDeg } = frame;
    this.clear = eased(
      this.clear ?? clear,
      clear,
      easedShare(makeWayRatePerSecond, elapsedSeconds),
    );
    const shot = new Shot(camera, viewport, centeredCrop(fovDeg ?? maxFovDeg), this.clear);
    if (fovDeg !== undefined) return shot;
    if (stage.framing === "shoulder") return new Shot(camera, viewport, shoulder, this.clear);

    const player = frame.players.find(
      ({ seat, out }) => seat === frame.focusSeat && !out,
    )?.position;
    const { width, height } = stage.player;
    const needed = player
      ? [...diamond(player, width, camera.position), raised(player, height * 1.2)]
      : [];
    let target: Crop;
    if (stage.framing === "area") {
      const floor = square(camera.facing, stage.areaWidth / 2, stage.areaDepth / 2);
      const heads = floor.map((corner) => raised(corner, stage.player.height));
      // A script's area travels with the player, so its edges may lie under the HUD. And its camera
      // may be so near that only a fisheye would take in all of it.
      target = stage.script
        ? cropRound(shot, [...floor, ...heads], usualClearArea(viewport), widest)
        : cropRound(shot, [...floor, ...heads], limitOf(shot), utmost);
    } else {
      const eye = stage.sight.eyeHeight;
      for (const { position } of starsOf(stage, frame)) {
        needed.push(raised(position, 2.5 * eye), ...diamond(position, 1.5 * eye, camera.position));
      }
      const ground = player
        ? diamond(player, elbowRoom * stage.player.height, camera.position)
        : [];
      target = this.fitSubjects(shot, [...needed, ...ground], objectivePoints(stage, frame));
    }

    const share = easedShare(zoomRatePerSecond, elapsedSeconds);
    this.crop = holding(shot, eased(this.crop, target, share), needed);
    return new Shot(camera, viewport, this.crop, this.clear);
  }

  private fitSubjects(shot: Shot, subjects: Vec3[], objective: Vec3[]): Crop {
    const all = [...subjects, ...objective];
    const allowance = this.holdsObjective ? 1 : returnShare;
    const isAhead = objective
      .map((point) => shot.onPlane(point))
      .every(({ x, y, depth }) => depth > 0 && Math.hypot(x, y) < maxObjectiveSlope * allowance);
    this.holdsObjective = isAhead && halfFor(shot, all, limitOf(shot)) < widest.half * allowance;
    return cropRound(shot, this.holdsObjective ? all : subjects, zoneOf(shot), widest);
  }
}

/** A caged friend comes first. After the last objective it is the cage, which then comes down. */
function objectivePoints(stage: Scenery, frame: Frame): Vec3[] {
  const place = rescuePlace(frame) ?? taskInFocus(stage, frame)?.position ?? stage.cage;
  return place ? [place, raised(place, 1.5 * stage.player.height)] : [];
}
