import { Vector3 } from "three";
import { flatDistance, type Vec3 } from "../world/geometry";
import { blueOf, fullTurn, greenOf, redOf } from "./numbers";
import type { QuadBatch } from "./quad_batch";

const ringSegments = 48;
const discQuads = 8;
const discSpokes = Array.from({ length: 2 * discQuads + 1 }, (_, spoke) => {
  const angle = (spoke / (2 * discQuads)) * fullTurn;
  return { cos: Math.cos(angle), sin: Math.sin(angle) };
});

/** Draws flat, unlit shapes that can be seen through. */
export class Marks {
  constructor(
    readonly batch: QuadBatch,
    private readonly camera: Vec3,
  ) {}

  color(color: number): this {
    this.batch.color(redOf(color), greenOf(color), blueOf(color));
    return this;
  }

  /** A level ring, or the part of it between two shares of a turn. */
  ring(middle: Vec3, radius: number, width: number, alpha: number, from = 0, to = 1): void {
    const segments = Math.ceil((to - from) * ringSegments);
    const inner = Math.max(0, radius - width);
    const { batch } = this;
    const { x, y, z } = middle;
    let east = Math.sin(from * fullTurn);
    let north = Math.cos(from * fullTurn);
    for (let segment = 1; segment <= segments; ++segment) {
      batch.vertex(x + east * inner, y, z - north * inner, alpha);
      batch.vertex(x + east * radius, y, z - north * radius, alpha);
      const angle = (from + ((to - from) * segment) / segments) * fullTurn;
      east = Math.sin(angle);
      north = Math.cos(angle);
      batch.vertex(x + east * radius, y, z - north * radius, alpha);
      batch.vertex(x + east * inner, y, z - north * inner, alpha);
    }
  }

  /** A circle that faces the camera. */
  disc(middle: Vec3, radius: number, alpha: number): void {
    const toCamera = new Vector3().copy(this.camera).sub(middle).normalize();
    const across = new Vector3(toCamera.z, 0, -toCamera.x).setLength(radius);
    const up = toCamera.cross(across);
    const { x, y, z } = middle;
    for (let quad = 0; quad < discQuads; ++quad) {
      this.batch.vertex(x, y, z, alpha);
      for (let spoke = 2 * quad; spoke <= 2 * quad + 2; ++spoke) {
        const { cos, sin } = discSpokes[spoke];
        this.batch.vertex(
          x + across.x * cos + up.x * sin,
          y + up.y * sin,
          z + across.z * cos + up.z * sin,
          alpha,
        );
      }
    }
  }

  /** A line on level ground. */
  stripe(from: Vec3, to: Vec3, width: number, alpha: number): void {
    const share = width / 2 / (flatDistance(from, to) || 1);
    const [x, z] = [(to.z - from.z) * share, (from.x - to.x) * share];
    this.batch.vertex(from.x - x, from.y, from.z - z, alpha);
    this.batch.vertex(from.x + x, from.y, from.z + z, alpha);
    this.batch.vertex(to.x + x, to.y, to.z + z, alpha);
    this.batch.vertex(to.x - x, to.y, to.z - z, alpha);
  }

  /** A band that faces the camera. Its width and alpha may differ at the far end. */
  band(from: Vec3, to: Vec3, width: number, alpha: number, endWidth = width, endAlpha = alpha) {
    const along = new Vector3().copy(to).sub(from);
    const across = new Vector3().copy(this.camera).sub(from).cross(along).setLength(0.5);
    const corner = ({ x, y, z }: Vec3, reach: number, cornerAlpha: number) =>
      this.batch.vertex(
        x + across.x * reach,
        y + across.y * reach,
        z + across.z * reach,
        cornerAlpha,
      );
    corner(from, -width, alpha);
    corner(from, width, alpha);
    corner(to, endWidth, endAlpha);
    corner(to, -endWidth, endAlpha);
  }
}
