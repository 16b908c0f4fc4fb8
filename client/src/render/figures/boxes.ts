import { Euler, Matrix4, Vector3 } from "three";
import { radiansPerDegree, type Vec3 } from "../../world/geometry";
import { sunDirection, sunSlant } from "../atmosphere";
import { blueOf, clamp, greenOf, redOf } from "../numbers";
import type { QuadBatch } from "../quad_batch";

type Triple = readonly [number, number, number];

/** In radians. A positive pitch dips the front, and a positive yaw turns it toward +x. */
export interface Turn {
  pitch?: number;
  yaw?: number;
  roll?: number;
  scale?: number;
}

export interface Placement {
  position: Vec3;
  yawDeg?: number;
  scale?: number;
  /** Where the shadow falls. Without it there is none. */
  floorY?: number;
  alpha?: number;
  /** With a line of ink round it, which lifts it off the ground behind. */
  outlined?: boolean;
  /** Colours to use in place of the model's own. */
  dyes?: ReadonlyMap<number, number>;
}

/** Added to a colour, makes it shine by itself. */
export const glowing = 0x1000000;

const maxJoints = 12;
const grainCells = 2.5;
/** The width of an outline, as a share of the distance to the camera. */
const inkShare = 0.0015;
const outlineAlpha = 2;
const faceCorners = [-1, -1, 1, -1, 1, 1, -1, 1];

/**
 * Draws figures made of boxes. A figure faces +z, and is described afresh on each frame. Only the
 * faces that the camera can see are written.
 */
export class Boxes {
  private readonly joints = Array.from({ length: maxJoints }, () => new Matrix4());
  private depth = 0;
  private placement: Placement = { position: new Vector3() };
  private readonly step = new Matrix4();
  private readonly euler = new Euler(0, 0, 0, "YXZ");
  private readonly scaling = new Vector3();
  // A frame has thousands of faces, so a box is worked on as plain numbers.
  /** Of the box being drawn: from its middle to each of three sides, as x, y and z. */
  private readonly halves = new Float64Array(9);
  private readonly middle = new Vector3();
  private readonly corners = new Float64Array(12);

  constructor(
    private readonly batch: QuadBatch,
    private readonly shadows: QuadBatch,
    private readonly camera: Vec3,
  ) {}

  /** Starts a figure. */
  place(placement: Placement): void {
    const { position, yawDeg = 0, scale = 1 } = placement;
    this.placement = placement;
    this.depth = 0;
    this.joints[0].makeRotationY(-yawDeg * radiansPerDegree);
    this.joints[0].scale(this.scaling.setScalar(scale));
    this.joints[0].setPosition(position.x, position.y, position.z);
  }

  /** Draws a part that turns about `at`. */
  joint(at: Triple, { pitch = 0, yaw = 0, roll = 0, scale = 1 }: Turn, draw: () => void): void {
    this.step.makeRotationFromEuler(this.euler.set(pitch, yaw, roll));
    this.step.scale(this.scaling.setScalar(scale)).setPosition(at[0], at[1], at[2]);
    this.joints[this.depth + 1].multiplyMatrices(this.joints[this.depth], this.step);
    ++this.depth;
    draw();
    --this.depth;
  }

  /** Where a point of the present part is in the world. */
  locate(at: Triple): Vec3 {
    return new Vector3(...at).applyMatrix4(this.joints[this.depth]);
  }

  box(ownColor: number, middle: Triple, size: Triple): void {
    const color = this.placement.dyes?.get(ownColor) ?? ownColor;
    const joint = this.joints[this.depth];
    const { elements } = joint;
    const { halves } = this;
    this.middle.set(middle[0], middle[1], middle[2]).applyMatrix4(joint);
    for (let axis = 0; axis < 3; ++axis) {
      const half = size[axis] / 2;
      halves[3 * axis] = elements[4 * axis] * half;
      halves[3 * axis + 1] = elements[4 * axis + 1] * half;
      halves[3 * axis + 2] = elements[4 * axis + 2] * half;
    }
    for (let axis = 0; axis < 3; ++axis) this.oppositeFaces(color, size, axis);
    if (this.placement.outlined && color < glowing) this.outline();
  }

  /** A box with a step cut from each of its edges. */
  lump(color: number, middle: Triple, [width, height, depth]: Triple, step: number): void {
    const cut = 2 * step;
    this.box(color, middle, [width, height - cut, depth - cut]);
    this.box(color, middle, [width - cut, height, depth - cut]);
    this.box(color, middle, [width - cut, height - cut, depth]);
  }

  /** A box from one point of the present part to another. */
  rod(color: number, from: Vec3, to: Vec3, thickness: number): void {
    const [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z];
    const length = Math.hypot(x, y, z);
    const turn = { yaw: Math.atan2(x, z), pitch: -Math.atan2(y, Math.hypot(x, z)) };
    this.joint([from.x, from.y, from.z], turn, () => {
      this.box(color, [0, 0, length / 2], [thickness, thickness, length + thickness / 3]);
    });
  }

  private halfLength(axis: number): number {
    const { halves } = this;
    const at = 3 * axis;
    return Math.sqrt(halves[at] ** 2 + halves[at + 1] ** 2 + halves[at + 2] ** 2);
  }

  /** How far the camera is from the middle along an axis, times that axis's half length. */
  private cameraAlong(axis: number): number {
    const { halves, middle, camera } = this;
    const at = 3 * axis;
    return (
      (camera.x - middle.x) * halves[at] +
      (camera.y - middle.y) * halves[at + 1] +
      (camera.z - middle.z) * halves[at + 2]
    );
  }

  /** Of the two, the camera sees at most one, and the sun one. */
  private oppositeFaces(color: number, size: Triple, axis: number): void {
    const { halves, middle, camera } = this;
    const length = this.halfLength(axis);
    if (length === 0) return;
    const x = halves[3 * axis];
    const y = halves[3 * axis + 1];
    const z = halves[3 * axis + 2];
    const towardSun = (x * sunDirection.x + y * sunDirection.y + z * sunDirection.z) / length;
    const towardCamera = this.cameraAlong(axis) / length;
    const ahead = Math.abs(towardCamera) - length;
    if (ahead > 0) {
      const sign = towardCamera > 0 ? 1 : -1;
      const away = Math.sqrt(
        (camera.x - middle.x - sign * x) ** 2 +
          (camera.y - middle.y - sign * y) ** 2 +
          (camera.z - middle.z - sign * z) ** 2,
      );
      const sun = color >= glowing ? 0 : clamp(sign * towardSun * 1.25, 0, 1);
      this.light(color, sun, ahead / away, (sign * y) / length);
      this.face(size, axis, sign, color >= glowing ? -1 : sun * 0.2);
    }
    const { floorY } = this.placement;
    if (floorY !== undefined && size[(axis + 1) % 3] * size[(axis + 2) % 3] > 0.03)
      this.shadow(axis, towardSun > 0 ? 1 : -1, floorY);
  }

  /** Fills `corners` with those of a face, which run round it from the axis `across`. */
  private findCorners(axis: number, sign: number, across: number): Float64Array {
    const { halves, middle, corners } = this;
    const up = 3 - axis - across;
    for (let part = 0; part < 3; ++part) {
      const centre =
        (part === 0 ? middle.x : part === 1 ? middle.y : middle.z) + sign * halves[3 * axis + part];
      const sideways = halves[3 * across + part];
      const upward = halves[3 * up + part];
      corners[part] = centre - sideways - upward;
      corners[3 + part] = centre + sideways - upward;
      corners[6 + part] = centre + sideways + upward;
      corners[9 + part] = centre - sideways + upward;
    }
    return corners;
  }

  private face(size: Triple, axis: number, sign: number, owedToSun: number): void {
    const across = (axis + (sign > 0 ? 1 : 2)) % 3;
    const corners = this.findCorners(axis, sign, across);
    const reachU = (size[across] * grainCells) / 2;
    const reachV = (size[3 - axis - across] * grainCells) / 2;
    const { alpha = 1 } = this.placement;
    for (let corner = 0; corner < 4; ++corner) {
      const at = 3 * corner;
      const u = 64.5 + faceCorners[2 * corner] * reachU;
      const v = 64.5 + faceCorners[2 * corner + 1] * reachV;
      this.batch.vertex(corners[at], corners[at + 1], corners[at + 2], alpha, u, v, owedToSun);
    }
  }

  private shadow(axis: number, sign: number, floorY: number): void {
    const corners = this.findCorners(axis, sign, (axis + (sign > 0 ? 1 : 2)) % 3);
    this.shadows.color(0.04, 0.1, 0.2);
    for (let at = 0; at < 12; at += 3) {
      const height = Math.max(0, corners[at + 1] - floorY);
      const x = corners[at] - height * sunSlant.x;
      this.shadows.vertex(x, floorY, corners[at + 2] - height * sunSlant.y, 0.33);
    }
  }

  /** The far side of a slightly larger box, turned inside out, shows only round the edge. */
  private outline(): void {
    const { halves, batch } = this;
    const width = inkShare * this.middle.distanceTo(this.camera);
    for (let axis = 0; axis < 3; ++axis) {
      const length = this.halfLength(axis);
      if (length < 2 * width) return;
      for (let at = 3 * axis; at < 3 * axis + 3; ++at) halves[at] *= 1 + width / length;
    }
    batch.color(0.2, 0.12, 0.1);
    for (let axis = 0; axis < 3; ++axis) {
      const sign = this.cameraAlong(axis) > 0 ? -1 : 1;
      const corners = this.findCorners(axis, sign, (axis + (sign > 0 ? 2 : 1)) % 3);
      for (let at = 0; at < 12; at += 3)
        batch.vertex(corners[at], corners[at + 1], corners[at + 2], outlineAlpha);
    }
  }

  // Some light comes from the camera, so that a face is never lost in its own shade.
  private light(color: number, sun: number, facingCamera: number, facingUp: number): void {
    const ambient = color >= glowing ? 1 : 0.7 + 0.2 * facingCamera + 0.07 * facingUp;
    const cool = color >= glowing ? 0 : 0.04;
    this.batch.color(
      redOf(color) * (ambient + 0.27 * sun),
      greenOf(color) * (ambient + 0.23 * sun),
      blueOf(color) * (ambient + cool + 0.12 * sun),
    );
  }
}

/** Draws the left and the right of something. */
export function bothSides(draw: (side: number) => void): void {
  draw(-1);
  draw(1);
}
