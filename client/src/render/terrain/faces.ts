import type { BlockType } from "../../world/block";
import { blueOf, greenOf, redOf } from "../numbers";
import { floatsPerVertex } from "../quad_geometry";
import { layerOf, tileBlocks } from "./patterns";

export type Triple = [number, number, number];
export type Look = Pick<BlockType, "texture" | "color" | "topColor">;

/** The attributes of a terrain vertex, in order, with their sizes. */
export const terrainLayout = { position: 3, normal: 3, tile: 3, tint: 4, accent: 3 };

/** One of a box's six sides: the axis it faces along, and the two that it spans. */
export interface Side {
  axis: number;
  sign: number;
  across: number;
  up: number;
  normal: Triple;
  /** Whether going across and then up runs clockwise, seen from outside. */
  mirrored: boolean;
}

export const sides: readonly Side[] = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((sign) => {
    const normal: Triple = [0, 0, 0];
    normal[axis] = sign;
    const mirrored = (axis === 2) !== sign > 0;
    return { axis, sign, across: axis === 0 ? 2 : 0, up: axis === 1 ? 2 : 1, normal, mirrored };
  }),
);
export const topSide = sides[2];

/** The corners of a face, as steps across and up. */
export const cornerSteps = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

const unshaded = [1, 1, 1, 1];
const darkerBelow = [0.75, 0.75, 1, 1];
const stride = floatsPerVertex(terrainLayout);

function shareOf(box: Triple[], axis: number, along: number): number {
  return (along - box[0][axis]) / (box[1][axis] - box[0][axis]);
}

/** Collects textured quads, four vertices each. */
export class Faces {
  private values = new Float32Array(64 * stride);
  private length = 0;
  private readonly point = new Float64Array(3);

  /** `blockScale` is how many blocks stand for one of a map with people of the usual size. */
  constructor(readonly blockScale: number) {}

  /**
   * One side of the box from `min` to `max`. `light` is the ambient light at each corner. The
   * texture is fixed to the world, or else stretched over the box `fitted`.
   */
  side(look: Look, side: Side, min: Triple, max: Triple, light = unshaded, fitted?: Triple[]) {
    const top = side === topSide;
    const layer = layerOf(fitted ? "whole_crate" : look.texture, top);
    const { axis, across, up } = side;
    const { point } = this;
    const tileSize = tileBlocks * this.blockScale;
    // The diagonal joins the two lighter corners, or a dark corner would smear along it.
    const first = light[0] + light[2] < light[1] + light[3] ? 1 : 0;
    point[axis] = (side.sign > 0 ? max : min)[axis];
    for (let step = 0; step < 4; ++step) {
      const corner = (first + (side.mirrored ? 4 - step : step)) % 4;
      point[across] = (cornerSteps[corner][0] ? max : min)[across];
      point[up] = (cornerSteps[corner][1] ? max : min)[up];
      const u = fitted ? shareOf(fitted, across, point[across]) : point[across] / tileSize;
      const v = fitted ? shareOf(fitted, up, point[up]) : point[up] / tileSize;
      this.vertex(side.normal, u, v, layer, top ? look.topColor : look.color, light[corner], look);
    }
  }

  /** With no underside, which nobody sees. */
  box(look: Look, min: Triple, max: Triple): void {
    for (const side of sides) {
      if (side.normal[1] >= 0)
        this.side(look, side, min, max, side === topSide ? unshaded : darkerBelow);
    }
  }

  /** An upright picture of one block's size, lit like the ground it stands on. */
  sprite(look: Look, from: Triple, to: Triple): void {
    const layer = layerOf(look.texture, false);
    for (let corner = 0; corner < 4; ++corner) {
      const across = cornerSteps[corner][0];
      const up = cornerSteps[corner][1];
      this.point.set(across ? to : from);
      this.point[1] = (up ? to : from)[1];
      const v = (up * 0.98 + 0.01) / tileBlocks;
      this.vertex(topSide.normal, across / tileBlocks, v, layer, look.color, 1, look);
    }
  }

  /** Gives the vertices so far, and starts again. */
  take(): Float32Array {
    const taken = this.values.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  /** At `point`. */
  private vertex(
    normal: Triple,
    u: number,
    v: number,
    layer: number,
    tint: number,
    light: number,
    { topColor }: Look,
  ) {
    if (this.length === this.values.length) {
      const full = this.values;
      (this.values = new Float32Array(2 * full.length)).set(full);
    }
    const { values, point, length: at } = this;
    for (let axis = 0; axis < 3; ++axis) {
      values[at + axis] = point[axis];
      values[at + 3 + axis] = normal[axis];
    }
    values[at + 6] = u;
    values[at + 7] = v;
    values[at + 8] = layer;
    values[at + 9] = redOf(tint);
    values[at + 10] = greenOf(tint);
    values[at + 11] = blueOf(tint);
    values[at + 12] = light;
    values[at + 13] = redOf(topColor);
    values[at + 14] = greenOf(topColor);
    values[at + 15] = blueOf(topColor);
    this.length += stride;
  }
}
