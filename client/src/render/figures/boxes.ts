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
  private readonly halves = [new Vector3(), new Vector3(), new Vector3()];
  private readonly middle = new Vector3();
  private readonly faceMiddle = new Vector3();
  private readonly normal = new Vector3();
  private readonly toCamera = new Vector3();
  private readonly corner = new Vector3();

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
    this.joints[0].scale(this.middle.setScalar(scale));
    this.joints[0].setPosition(position.x, position.y, position.z);
  }

  /** Draws a part that turns about `at`. */
  joint(at: Triple, { pitch = 0, yaw = 0, roll = 0, scale = 1 }: Turn, draw: () => void): void {
    this.step.makeRotationFromEuler(this.euler.set(pitch, yaw, roll));
    this.step.scale(this.middle.setScalar(scale)).setPosition(...at);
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
    this.middle.set(middle[0], middle[1], middle[2]).applyMatrix4(joint);
    for (let axis = 0; axis < 3; ++axis) {
      this.halves[axis].setFromMatrixColumn(joint, axis).multiplyScalar(size[axis] / 2);
    }
    for (let axis = 0; axis < 3; ++axis) {
      this.face(color, size, axis, 1);
      this.face(color, size, axis, -1);
    }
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

  private face(color: number, size: Triple, axis: number, sign: number): void {
    const { normal, faceMiddle, toCamera, corner, batch } = this;
    const { floorY, alpha = 1 } = this.placement;
    const across = (axis + (sign > 0 ? 1 : 2)) % 3;
    const up = 3 - axis - across;
    normal.copy(this.halves[axis]).multiplyScalar(sign);
    faceMiddle.copy(this.middle).add(normal);
    const facingSun = normal.normalize().dot(sunDirection);
    const facingCamera = toCamera.copy(this.camera).sub(faceMiddle).normalize().dot(normal);
    const casts = floorY !== undefined && facingSun > 0 && size[across] * size[up] > 0.03;
    const sun = color >= glowing ? 0 : clamp(facingSun * 1.25, 0, 1);
    const owedToSun = color >= glowing ? -1 : sun * 0.2;
    if (facingCamera > 0) this.light(color, sun, facingCamera);
    else if (!casts) return;

    for (let index = 0; index < 8; index += 2) {
      const [u, v] = [faceCorners[index], faceCorners[index + 1]];
      corner.copy(faceMiddle).addScaledVector(this.halves[across], u);
      const { x, y, z } = corner.addScaledVector(this.halves[up], v);
      if (facingCamera > 0) {
        const grainU = 64.5 + (u * size[across] * grainCells) / 2;
        batch.vertex(x, y, z, alpha, grainU, 64.5 + (v * size[up] * grainCells) / 2, owedToSun);
      }
      if (casts) {
        const height = Math.max(0, y - floorY);
        this.shadows.vertex(x - height * sunSlant.x, floorY, z - height * sunSlant.y, 0.33);
      }
    }
  }

  /** The far side of a slightly larger box, turned inside out, shows only round the edge. */
  private outline(): void {
    const { halves, middle, faceMiddle, corner, batch } = this;
    const width = inkShare * middle.distanceTo(this.camera);
    if (halves.some((half) => half.length() < 2 * width)) return;
    for (const half of halves) half.setLength(half.length() + width);
    batch.color(0.2, 0.12, 0.1);
    for (let axis = 0; axis < 3; ++axis) {
      const sign = this.toCamera.copy(this.camera).sub(middle).dot(halves[axis]) > 0 ? -1 : 1;
      const across = (axis + (sign > 0 ? 2 : 1)) % 3;
      faceMiddle.copy(middle).addScaledVector(halves[axis], sign);
      for (let index = 0; index < 8; index += 2) {
        corner.copy(faceMiddle).addScaledVector(halves[across], faceCorners[index]);
        corner.addScaledVector(halves[3 - axis - across], faceCorners[index + 1]);
        batch.vertex(corner.x, corner.y, corner.z, outlineAlpha);
      }
    }
  }

  // Some light comes from the camera, so that a face is never lost in its own shade.
  private light(color: number, sun: number, facingCamera: number): void {
    const ambient = color >= glowing ? 1 : 0.7 + 0.2 * facingCamera + 0.07 * this.normal.y;
    const cool = color >= glowing ? 0 : 0.04;
    this.shadows.color(0.04, 0.1, 0.2);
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
