import type { BlockBox } from "../world/geometry";
import type { CameraDirective } from "../world/stage";

const radiansPerPixel = 0.006;
const zoomPerWheelUnit = 0.001;

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A camera round the middle of the map, which a drag turns and the wheel brings nearer. */
export class Orbit {
  readonly fovDeg = 50;
  private heading = 0;
  private tilt = 0.95;
  private zoom = 1;

  turn(rightPixels: number, downPixels: number): void {
    this.heading -= rightPixels * radiansPerPixel;
    this.tilt = clamp(this.tilt + downPixels * radiansPerPixel, 0.15, 1.5);
  }

  roll(wheelUnits: number): void {
    this.zoom = clamp(this.zoom * Math.exp(wheelUnits * zoomPerWheelUnit), 0.2, 1.5);
  }

  /** `aspect` is the picture's width over its height. */
  camera({ min, max }: BlockBox, aspect: number): CameraDirective {
    const facing = { x: (min.x + max.x + 1) / 2, y: min.y, z: (min.z + max.z + 1) / 2 };
    const span = Math.max(max.x - min.x, max.z - min.z);
    const reach = (1.1 * this.zoom * span) / Math.min(aspect, 1);
    const level = reach * Math.cos(this.tilt);
    const position = {
      x: facing.x + level * Math.sin(this.heading),
      y: facing.y + reach * Math.sin(this.tilt),
      z: facing.z + level * Math.cos(this.heading),
    };
    return { position, facing };
  }
}
