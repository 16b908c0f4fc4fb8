// Fits the field of view to what must be seen, and places things on the screen. It needs no
// graphics context, so tests run it over whole rounds.
import { Vector3 } from "three";
import { radiansPerDegree, raised, type Vec3 } from "../world/geometry";
import type { CameraDirective, Scenery } from "../world/stage";
import type { Frame } from "./frame";
import { clamp, easedShare, lerp } from "./numbers";

/** Vertical, like every field of view here. */
export const maxFovDeg = 80;
const minFovDeg = 36;
/** The share of the screen that subjects are fitted into, which keeps them clear of the HUD. */
const comfortableShare = 0.8;
/** The share that they never leave. */
const limitShare = 0.9;
/** Where an area does not fit the screen, the share that the player is kept in. */
const followShare = 0.45;
const zoomRatePerSecond = 3;

export const markerHeightPx = 24;
const pointerInsetPx = 34;

export interface Viewport {
  width: number;
  height: number;
}

/** In CSS pixels from the top left. `depth` is negative behind the camera. */
export interface ScreenPoint {
  x: number;
  y: number;
  depth: number;
}

const slopeOf = (fovDeg: number) => Math.tan((fovDeg * radiansPerDegree) / 2);

/** A camera with its lens. */
export class Shot {
  private readonly forward: Vector3;
  private readonly right: Vector3;
  private readonly up: Vector3;

  constructor(
    readonly camera: CameraDirective,
    readonly viewport: Viewport,
    readonly fovDeg = maxFovDeg,
  ) {
    this.forward = new Vector3().copy(camera.facing).sub(camera.position).normalize();
    this.right = new Vector3(-this.forward.z, 0, this.forward.x);
    if (this.right.lengthSq() === 0) this.right.x = 1;
    this.right.normalize();
    this.up = new Vector3().crossVectors(this.right, this.forward);
  }

  project(point: Vec3): ScreenPoint {
    const way = new Vector3().copy(point).sub(this.camera.position);
    const depth = way.dot(this.forward);
    const scale = this.pixelsPerBlock(depth);
    const x = this.viewport.width / 2 + way.dot(this.right) * scale;
    return { x, y: this.viewport.height / 2 - way.dot(this.up) * scale, depth };
  }

  pixelsPerBlock(depth: number): number {
    return this.viewport.height / 2 / slopeOf(this.fovDeg) / Math.max(Math.abs(depth), 1e-6);
  }

  /** How far out a point is: 0 in the middle of the screen and 1 on its edge. */
  reachOf(point: Vec3): number {
    const { x, y, depth } = this.project(point);
    const { width, height } = this.viewport;
    if (depth <= 0) return Infinity;
    return Math.max(Math.abs((2 * x) / width - 1), Math.abs((2 * y) / height - 1));
  }

  /** The field of view that puts every point within `share` of the screen. */
  fovFor(points: readonly Vec3[], share: number): number {
    const reach = Math.max(0, ...points.map((point) => this.reachOf(point)));
    return (2 * Math.atan((slopeOf(this.fovDeg) * reach) / share)) / radiansPerDegree;
  }

  /** Where to point at something from the screen's edge, or null if it is in the frame. */
  pointerTo(point: Vec3): { x: number; y: number; angle: number } | null {
    if (this.reachOf(point) < 0.98) return null;
    const { x, y } = this.project(point);
    const [middleX, middleY] = [this.viewport.width / 2, this.viewport.height / 2];
    const angle = Math.atan2(y - middleY, x - middleX);
    const [wayX, wayY] = [Math.cos(angle), Math.sin(angle)];
    // The top and the bottom of the screen belong to the HUD.
    const length = Math.min(
      (middleX - pointerInsetPx) / Math.abs(wayX),
      (middleY * 0.74) / Math.abs(wayY),
    );
    return { x: middleX + wayX * length, y: middleY + wayY * length, angle };
  }

  /** The tip of the marker over a player, which rises `markerHeightPx` from there. */
  markerTip(feet: Vec3, bodyHeight: number): ScreenPoint {
    const head = this.project(raised(feet, bodyHeight * 1.15));
    return { ...head, y: Math.min(head.y, this.project(feet).y) - 2 };
  }
}

function square(middle: Vec3, halfWidth: number, halfDepth: number): Vec3[] {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => ({ x: middle.x + x * halfWidth, y: middle.y, z: middle.z + z * halfDepth })),
  );
}

/** The points that must be in the frame, and those that should be. */
function subjectsOf(stage: Scenery, frame: Frame): { needed: Vec3[]; wanted: Vec3[] } {
  const focus = frame.players.find((player) => player.seat === frame.focusSeat && !player.out);
  const needed = focus ? [focus.position, raised(focus.position, stage.player.height)] : [];
  if (stage.framing === "area") {
    return {
      needed,
      wanted: square(frame.camera.facing, stage.areaWidth / 2, stage.areaDepth / 2),
    };
  }
  const eye = stage.sight.eyeHeight;
  for (const { position } of frame.guards.slice(0, 1)) {
    needed.push(raised(position, 2.4 * eye), ...square(raised(position, eye), eye, eye));
  }
  const objective = stage.objectives.at(frame.objectivesDone)?.position ?? stage.cage;
  return { needed, wanted: objective ? [objective, raised(objective, stage.player.height)] : [] };
}

/** Turns the camera toward the points, by as little as brings them all within `share`. */
function turnToHold(shot: Shot, points: readonly Vec3[], share: number): Shot {
  const holds = (tried: Shot) => points.every((point) => tried.reachOf(point) <= share);
  if (holds(shot)) return shot;
  const { position, facing } = shot.camera;
  const wayTo = (point: Vec3) => new Vector3().copy(point).sub(position).normalize();
  const [low, high] = [wayTo(points[0]), wayTo(points[0])];
  for (const point of points) {
    low.min(wayTo(point));
    high.max(wayTo(point));
  }
  const middle = low.add(high).normalize();
  const turned = (part: number) => {
    const way = wayTo(facing).lerp(middle, part).setLength(shot.project(facing).depth);
    return new Shot({ position, facing: way.add(position) }, shot.viewport, shot.fovDeg);
  };
  let [tooLittle, enough] = [0, 1];
  for (let step = 0; step < 16; ++step) {
    const part = (tooLittle + enough) / 2;
    if (holds(turned(part))) enough = part;
    else tooLittle = part;
  }
  return turned(enough);
}

/** Chooses each frame's shot, and eases the zoom from one to the next. */
export class Framer {
  private fovDeg = maxFovDeg;

  /** An infinite `elapsedSeconds` is a cut. */
  shoot(stage: Scenery, frame: Frame, viewport: Viewport, elapsedSeconds: number): Shot {
    if (frame.fovDeg !== undefined) return new Shot(frame.camera, viewport, frame.fovDeg);
    const { needed, wanted } = subjectsOf(stage, frame);
    const widest = new Shot(frame.camera, viewport);
    const isArea = stage.framing === "area";
    const fitDeg = isArea
      ? widest.fovFor(wanted, 0.96)
      : widest.fovFor([...needed, ...wanted], comfortableShare);
    const targetDeg = clamp(fitDeg, isArea ? 1 : minFovDeg, maxFovDeg);
    const easedDeg = lerp(this.fovDeg, targetDeg, easedShare(zoomRatePerSecond, elapsedSeconds));
    this.fovDeg = clamp(widest.fovFor(needed, limitShare), easedDeg, maxFovDeg);
    const share = isArea && fitDeg > maxFovDeg ? followShare : limitShare;
    return turnToHold(new Shot(frame.camera, viewport, this.fovDeg), needed, share);
  }
}
