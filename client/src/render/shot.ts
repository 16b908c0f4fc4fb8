// Where things fall on the screen. It needs no graphics context, so tests run it over whole rounds.
import { Vector3 } from "three";
import { radiansPerDegree, raised, type Vec3 } from "../world/geometry";
import type { CameraDirective } from "../world/stage";

export const markerHeightPx = 24;
const pointerInsetPx = 34;

export interface Viewport {
  width: number;
  height: number;
}

/** A part of the screen, in CSS pixels from the top left. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Less by so many pixels on each side. */
export function inset({ left, top, right, bottom }: Area, x: number, y = x): Area {
  return { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
}

export function contains(area: Area, { x, y }: { x: number; y: number }): boolean {
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** The clear area of a picture that has no HUD to tell of one. */
export function usualClearArea({ width, height }: Viewport): Area {
  return inset({ left: 0, top: 0, right: width, bottom: height }, 0.02 * width, 0.02 * height);
}

/** In CSS pixels from the top left. `depth` is negative behind the camera. */
export interface ScreenPoint {
  x: number;
  y: number;
  depth: number;
}

/**
 * The part of the camera's view that fills the screen, measured on a plane one block in front of
 * it: the middle, right of and above the line that it looks along, and half the height.
 */
export interface Crop {
  x: number;
  y: number;
  half: number;
}

/** For a vertical field of view, like every one here. */
export function centeredCrop(fovDeg: number): Crop {
  return { x: 0, y: 0, half: Math.tan((fovDeg * radiansPerDegree) / 2) };
}

/** A camera with its lens. */
export class Shot {
  private readonly forward: Vector3;
  private readonly right: Vector3;
  private readonly up: Vector3;

  constructor(
    readonly camera: CameraDirective,
    readonly viewport: Viewport,
    readonly crop: Crop,
    /** Where nothing lies over the picture. */
    readonly clear = usualClearArea(viewport),
  ) {
    this.forward = new Vector3().copy(camera.facing).sub(camera.position).normalize();
    this.right = new Vector3(-this.forward.z, 0, this.forward.x);
    if (this.right.lengthSq() === 0) this.right.x = 1;
    this.right.normalize();
    this.up = new Vector3().crossVectors(this.right, this.forward);
  }

  get fovDeg(): number {
    const { y, half } = this.crop;
    return (Math.atan(y + half) - Math.atan(y - half)) / radiansPerDegree;
  }

  /** Where a point falls on the plane that crops are measured on. */
  onPlane(point: Vec3): ScreenPoint {
    const way = new Vector3().copy(point).sub(this.camera.position);
    const depth = way.dot(this.forward);
    way.divideScalar(Math.max(Math.abs(depth), 1e-6));
    return { x: way.dot(this.right), y: way.dot(this.up), depth };
  }

  project(point: Vec3): ScreenPoint {
    const { x, y, depth } = this.onPlane(point);
    const { width, height } = this.viewport;
    const scale = this.pixelsPerBlock(1);
    return {
      x: width / 2 + (x - this.crop.x) * scale,
      y: height / 2 - (y - this.crop.y) * scale,
      depth,
    };
  }

  pixelsPerBlock(depth: number): number {
    return this.viewport.height / 2 / this.crop.half / Math.max(Math.abs(depth), 1e-6);
  }

  /** Where to point at something from the clear area's edge, or null if it is in there. */
  pointerTo(point: Vec3): { x: number; y: number; angle: number } | null {
    const place = this.project(point);
    if (place.depth > 0 && contains(this.clear, place)) return null;
    const { left, top, right, bottom } = this.clear;
    const angle = Math.atan2(place.y - (top + bottom) / 2, place.x - (left + right) / 2);
    return { ...this.edgeToward(angle), angle };
  }

  /** Where a pointer goes that points from the clear area's middle, clockwise from the right. */
  edgeToward(angle: number): { x: number; y: number } {
    const { left, top, right, bottom } = inset(this.clear, pointerInsetPx);
    const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
    const [wayX, wayY] = [Math.cos(angle), Math.sin(angle)];
    const length = Math.min(
      Math.max(1, right - middleX) / Math.abs(wayX),
      Math.max(1, bottom - middleY) / Math.abs(wayY),
    );
    return { x: middleX + wayX * length, y: middleY + wayY * length };
  }

  /** The tip of the marker over a player, which rises `markerHeightPx` from there. */
  markerTip(feet: Vec3, bodyHeight: number): ScreenPoint {
    const head = this.project(raised(feet, bodyHeight * 1.2));
    // From above, a body reaches farther up the screen than the point over its head.
    const waist = this.project(raised(feet, bodyHeight / 2));
    const clearY = waist.y - 0.65 * bodyHeight * this.pixelsPerBlock(waist.depth);
    return { ...head, y: Math.min(head.y, clearY) - 2 };
  }
}
