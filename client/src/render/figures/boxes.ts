import { Euler, Matrix4, Vector3 } from "three";
import { radiansPerDegree, type Vec3 } from "../../world/geometry";
import { glowing, type BoxBatch, type Finish, type Triple } from "./box_batch";

export { glowing };

/** In radians. A positive pitch dips the front, and a positive yaw turns it toward +x. */
export interface Turn {
  pitch?: number;
  yaw?: number;
  roll?: number;
  scale?: number;
}

export interface Placement extends Finish {
  position: Vec3;
  yawDeg?: number;
  scale?: number;
  /** Colours to use in place of the model's own. */
  dyes?: ReadonlyMap<number, number>;
}

const maxJoints = 12;

/** Draws figures made of boxes. A figure faces +z, and is described afresh on each frame. */
export class Boxes {
  private readonly joints = Array.from({ length: maxJoints }, () => new Matrix4());
  private depth = 0;
  private placement: Placement = { position: new Vector3() };
  private readonly step = new Matrix4();
  private readonly euler = new Euler(0, 0, 0, "YXZ");
  private readonly scaling = new Vector3();

  constructor(private readonly batch: BoxBatch) {}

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
    this.batch.add(this.joints[this.depth], color, middle, size, this.placement);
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
}

/** Draws the left and the right of something. */
export function bothSides(draw: (side: number) => void): void {
  draw(-1);
  draw(1);
}
