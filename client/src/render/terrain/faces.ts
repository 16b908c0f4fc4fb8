import type { BlockType } from "../../world/block";
import { blueOf, greenOf, redOf } from "../numbers";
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

/** Collects textured quads, four vertices each. */
export class Faces {
  readonly values: number[] = [];

  /** `blockScale` is how many blocks stand for one of a map with people of the usual size. */
  constructor(readonly blockScale: number) {}

  /**
   * One side of the box from `min` to `max`. `light` is the ambient light at each corner. The
   * texture is fixed to the world, or else stretched over the box `fitted`.
   */
  side(look: Look, side: Side, min: Triple, max: Triple, light = unshaded, fitted?: Triple[]) {
    const top = side === topSide;
    const layer = layerOf(fitted ? "whole_crate" : look.texture, top);
    const tileAt = (point: Triple, axis: number) =>
      fitted
        ? (point[axis] - fitted[0][axis]) / (fitted[1][axis] - fitted[0][axis])
        : point[axis] / (tileBlocks * this.blockScale);
    // The diagonal joins the two lighter corners, or a dark corner would smear along it.
    const first = light[0] + light[2] < light[1] + light[3] ? 1 : 0;
    for (let step = 0; step < 4; ++step) {
      const corner = (first + (side.mirrored ? 4 - step : step)) % 4;
      const point: Triple = side.sign > 0 ? [...max] : [...min];
      point[side.across] = (cornerSteps[corner][0] ? max : min)[side.across];
      point[side.up] = (cornerSteps[corner][1] ? max : min)[side.up];
      const tile: Triple = [tileAt(point, side.across), tileAt(point, side.up), layer];
      this.vertex(point, side.normal, tile, top ? look.topColor : look.color, light[corner], look);
    }
  }

  /** With no underside, which nobody sees. */
  box(look: Look, min: Triple, max: Triple): void {
    const darkerBelow = [0.75, 0.75, 1, 1];
    for (const side of sides) {
      if (side.normal[1] >= 0)
        this.side(look, side, min, max, side === topSide ? unshaded : darkerBelow);
    }
  }

  /** An upright picture of one block's size, lit like the ground it stands on. */
  sprite(look: Look, from: Triple, to: Triple): void {
    const layer = layerOf(look.texture, false);
    for (const [across, up] of cornerSteps) {
      const [x, , z] = across ? to : from;
      const tile: Triple = [across / tileBlocks, (up * 0.98 + 0.01) / tileBlocks, layer];
      this.vertex([x, (up ? to : from)[1], z], topSide.normal, tile, look.color, 1, look);
    }
  }

  private vertex(
    at: Triple,
    normal: Triple,
    tile: Triple,
    tint: number,
    light: number,
    look: Look,
  ) {
    const accent = look.topColor;
    this.values.push(at[0], at[1], at[2], normal[0], normal[1], normal[2]);
    this.values.push(tile[0], tile[1], tile[2], redOf(tint), greenOf(tint), blueOf(tint), light);
    this.values.push(redOf(accent), greenOf(accent), blueOf(accent));
  }
}
