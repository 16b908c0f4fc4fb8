import { Vector3 } from "three";
import { clamp } from "../render/numbers";
import { radiansPerDegree, type BlockBox, type Vec3 } from "../world/geometry";
import type { CameraDirective } from "../world/stage";
import { sizeOf } from "./cells";

export const fovDeg = 45;
const halfHeight = Math.tan((fovDeg * radiansPerDegree) / 2);
const radiansPerPixel = 0.006;
const reachBlocks = { min: 4, max: 3000 };

export interface Ray {
  from: Vec3;
  to: Vec3;
}

/** It circles a point that can be slid over the map. At first north, which is -z, is up. */
export class Camera {
  private readonly target = new Vector3();
  private heading = 0;
  private tilt = 0;
  private reach = 0;

  get directive(): CameraDirective {
    const back = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - this.tilt, this.heading);
    return {
      position: back.multiplyScalar(this.reach).add(this.target),
      facing: this.target.clone(),
    };
  }

  /** `aspect` is the picture's width over its height. */
  showAll(bounds: BlockBox, groundY: number, aspect: number): void {
    const size = sizeOf(bounds);
    this.target.set(bounds.min.x + size.x / 2, groundY, bounds.min.z + size.z * 0.56);
    this.heading = 0;
    this.tilt = 1;
    this.reach = (0.56 * Math.max(size.z * 0.9, (size.x * 1.1) / aspect)) / halfHeight;
  }

  lookAt(point: Vec3): void {
    this.target.copy(point);
  }

  turn(rightPixels: number, downPixels: number): void {
    this.heading -= rightPixels * radiansPerPixel;
    this.tilt = clamp(this.tilt + downPixels * radiansPerPixel, 0.1, 1.55);
  }

  /** Drags the ground, by shares of the picture's height. */
  slide(right: number, down: number): void {
    const blocks = 2 * halfHeight * this.reach;
    const way = new Vector3(right, 0, down / Math.max(Math.sin(this.tilt), 0.4));
    this.target.addScaledVector(way.applyAxisAngle(new Vector3(0, 1, 0), this.heading), -blocks);
  }

  /** A factor under 1 comes nearer. `fixed` stays where it is in the picture. */
  zoom(factor: number, fixed: Vec3 = this.target): void {
    const reach = clamp(this.reach * factor, reachBlocks.min, reachBlocks.max);
    this.target.lerp(fixed, 1 - reach / this.reach);
    this.reach = reach;
  }

  /** Through a point that is right of and above the picture's middle, in halves of its height. */
  ray(right: number, up: number): Ray {
    const { position } = this.directive;
    const way = new Vector3(right * halfHeight, up * halfHeight, -1)
      .applyAxisAngle(new Vector3(1, 0, 0), -this.tilt)
      .applyAxisAngle(new Vector3(0, 1, 0), this.heading);
    return { from: position, to: way.multiplyScalar(this.reach + reachBlocks.max).add(position) };
  }
}
