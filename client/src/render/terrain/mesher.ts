// Turns a chunk into as few quads as its ambient occlusion allows.
import { airBlock, type BlockType } from "../../world/block";
import { allEighths, eighthsOf } from "../../world/eighths";
import { sectionIndexOf, type VoxelWorld } from "../../world/voxel_world";
import { cornerSteps, Faces, sides, topSide, type Triple } from "./faces";
import { addHalfBlock } from "./half_blocks";
import { addShape } from "./shapes";

/** Each has a material of its own. */
export const surfaces = ["solid", "plants", "water", "clear"] as const;
export type Surface = (typeof surfaces)[number];
export type ChunkMesh = Record<Surface, Float32Array>;

/** Says which blocks are meshed as if they were air. */
export type Omits = (x: number, y: number, z: number) => boolean;

const clearTextures = ["glass", "bars", "flower", "tuft"];
const lightByOpenness = [0.52, 0.66, 0.8, 1];
const allOpen = 0xff;
const maxCrateBlocks = 64;

// A section with a rim of one block, so that no look at a neighbour needs a bounds check.
const padded = 18;
const strides: Triple = [1, padded * padded, padded];
const sliceCells = 16 * 16;
/** For each side: the steps in a padded section that lead outward, across and up. */
const steps = Int32Array.from(
  sides.flatMap(({ axis, sign, across, up }) => [
    strides[axis] * sign,
    strides[across],
    strides[up],
  ]),
);
const bottomSide = sides.findIndex(({ normal }) => normal[1] < 0);
/** By the 8 bits of a face's openness: the light at its corners. */
const lights = Array.from({ length: 256 }, (_, bits) =>
  [0, 2, 4, 6].map((shift) => lightByOpenness[(bits >> shift) & 3]),
);

function surfaceOf(type: BlockType): Surface {
  if (type.shape === "plant") return "plants";
  if (type.shape === "liquid" || type.texture === "water") return "water";
  return clearTextures.includes(type.texture) ? "clear" : "solid";
}

export class Mesher {
  private readonly cells = new Uint16Array(padded ** 3);
  /** For each slice of each side: the block id above 8 bits of corner openness, or 0 for no face. */
  private readonly masks = new Uint32Array(6 * 16 * sliceCells);
  /** For each of those slices: a bit for each row that has a face. */
  private readonly rows = new Uint16Array(6 * 16);
  private readonly faces: Record<Surface, Faces>;
  /** By block id. */
  private readonly facesFor: Faces[];
  /** By block id: hides its neighbours' faces and darkens corners. */
  private readonly fills: Uint8Array;
  /** By block id: is drawn as merged faces. */
  private readonly merges: Uint8Array;
  /** By block id: what a stair or a half block fills, and 0 for any other. */
  private readonly eighths: Uint8Array;

  constructor(
    private readonly world: VoxelWorld,
    private readonly blockScale: number,
  ) {
    this.eighths = Uint8Array.from(world.blocks, (_, id) => eighthsOf(world.halvesOf(id)));
    const flags = (test: (type: BlockType) => boolean) =>
      Uint8Array.from(world.blocks, (type, id) =>
        Number(id !== airBlock && !this.eighths[id] && test(type)),
      );
    this.fills = flags((type) => type.shape === "cube" && surfaceOf(type) === "solid");
    this.merges = flags((type) => type.shape === "cube" || type.shape === "liquid");
    const faces = () => new Faces(blockScale);
    this.faces = { solid: faces(), plants: faces(), water: faces(), clear: faces() };
    this.facesFor = world.blocks.map((type) => this.faces[surfaceOf(type)]);
  }

  mesh(chunkX: number, chunkZ: number, omits?: Omits): ChunkMesh {
    const { min, max } = this.world.sectionBounds;
    for (let sectionY = min.y; sectionY <= max.y; ++sectionY) {
      if (!this.world.section(chunkX, sectionY, chunkZ)) continue;
      const origin: Triple = [chunkX * 16, sectionY * 16, chunkZ * 16];
      this.cells.fill(airBlock);
      const [lowest, highest] = this.layersIn(chunkX, sectionY, chunkZ);
      for (let y = lowest - 1; y <= highest + 1; ++y) this.readLayer(origin, y, omits);
      for (let y = lowest; y <= highest; ++y) this.findFaces(origin, y);
      for (let slice = 0; slice < this.rows.length; ++slice) {
        if (this.rows[slice] !== 0) this.merge(slice, origin);
      }
    }
    const { solid, plants, water, clear } = this.faces;
    return { solid: solid.take(), plants: plants.take(), water: water.take(), clear: clear.take() };
  }

  /** The lowest and the highest of a section that hold more than air. */
  private layersIn(chunkX: number, sectionY: number, chunkZ: number): [number, number] {
    const blocks = this.world.section(chunkX, sectionY, chunkZ) ?? [];
    let [first, last] = [0, blocks.length - 1];
    while (first <= last && blocks[first] === airBlock) ++first;
    while (last > first && blocks[last] === airBlock) --last;
    return [first >> 8, last >> 8];
  }

  /** `y` counts from the section's bottom, and may be in its rim. */
  private readLayer(origin: Triple, y: number, omits?: Omits): void {
    const { cells, world } = this;
    const chunkX = origin[0] >> 4;
    const worldY = origin[1] + y;
    let [west, middle, east]: (Uint16Array | undefined)[] = [];
    for (let z = -1; z <= 16; ++z) {
      const worldZ = origin[2] + z;
      if (z <= 0 || z === 16) {
        west = world.section(chunkX - 1, worldY >> 4, worldZ >> 4);
        middle = world.section(chunkX, worldY >> 4, worldZ >> 4);
        east = world.section(chunkX + 1, worldY >> 4, worldZ >> 4);
      }
      const from = sectionIndexOf(0, y, z);
      const row = 1 + (y + 1) * strides[1] + (z + 1) * strides[2];
      if (west) cells[row - 1] = west[from + 15];
      if (middle) for (let x = 0; x < 16; ++x) cells[row + x] = middle[from + x];
      if (east) cells[row + 16] = east[from];
      for (let x = -1; omits && x <= 16; ++x) {
        if (cells[row + x] !== airBlock && omits(origin[0] + x, worldY, worldZ))
          cells[row + x] = airBlock;
      }
    }
  }

  /** Masks the open faces of a layer's cubes, and draws the blocks that have shapes of their own. */
  private findFaces(origin: Triple, y: number): void {
    const { cells, fills, merges } = this;
    const hiddenSide = origin[1] + y <= this.world.bounds.min.y ? bottomSide : -1;
    for (let index = 0; index < sliceCells; ++index) {
      const x = index & 15;
      const z = index >> 4;
      const cell = x + 1 + (y + 1) * strides[1] + (z + 1) * strides[2];
      const id = cells[cell];
      if (id === airBlock) continue;
      if (!merges[id]) {
        this.addOwnShape(cell, [origin[0] + x, origin[1] + y, origin[2] + z]);
        continue;
      }
      for (let side = 0; side < 6; ++side) {
        const outside = cell + steps[3 * side];
        if (cells[outside] === id || fills[cells[outside]] || side === hiddenSide) continue;
        const { axis } = sides[side];
        const slice = 16 * side + (axis === 0 ? x : axis === 1 ? y : z);
        const row = axis === 1 ? z : y;
        const openness = fills[id] ? this.openness(outside, side) : allOpen;
        this.masks[slice * sliceCells + 16 * row + (axis === 0 ? z : x)] = (id << 8) | openness;
        this.rows[slice] |= 1 << row;
      }
    }
  }

  private addOwnShape(cell: number, at: Triple): void {
    const { cells, eighths, world } = this;
    const id = cells[cell];
    if (!eighths[id]) return addShape(this.facesFor[id], world, at);
    addHalfBlock(this.facesFor[id], world.blocks[id], at, eighths[id], (side) => {
      const other = cells[cell + strides[side.axis] * side.sign];
      if (this.fills[other]) return allEighths;
      return other === id || this.facesFor[other] === this.faces.solid ? eighths[other] : 0;
    });
  }

  /** Two bits for each corner of the face behind `cell`: how many of its neighbours are open. */
  private openness(cell: number, side: number): number {
    const { cells, fills } = this;
    let bits = 0;
    for (let corner = 0; corner < 4; ++corner) {
      const sideways = cornerSteps[corner][0] ? steps[3 * side + 1] : -steps[3 * side + 1];
      const upward = cornerSteps[corner][1] ? steps[3 * side + 2] : -steps[3 * side + 2];
      const edges = fills[cells[cell + sideways]] + fills[cells[cell + upward]];
      const open = edges === 2 ? 0 : 3 - edges - fills[cells[cell + sideways + upward]];
      bits |= open << (corner * 2);
    }
    return bits;
  }

  /** Empties a slice's mask into rectangles. */
  private merge(slice: number, origin: Triple): void {
    for (let row = 0; row < 16; ++row) {
      if (!(this.rows[slice] & (1 << row))) continue;
      const start = slice * sliceCells + 16 * row;
      for (let at = start; at < start + 16; ++at) {
        if (this.masks[at] !== 0) this.takeRectangle(at, origin);
      }
    }
    this.rows[slice] = 0;
  }

  /** From a place in the masks. A face grows only along an axis on which its light is even. */
  private takeRectangle(at: number, origin: Triple): void {
    const { masks } = this;
    const key = masks[at];
    const light = lights[key & allOpen];
    const column = at & 15;
    const row = (at >> 4) & 15;
    const maxWidth = light[0] === light[1] && light[3] === light[2] ? 16 - column : 1;
    const maxHeight = light[0] === light[3] && light[1] === light[2] ? 16 - row : 1;
    let width = 1;
    while (width < maxWidth && masks[at + width] === key) ++width;
    let height = 0;
    while (height < maxHeight && this.takeRow(at + 16 * height, width, key)) ++height;

    const side = sides[at >> 12];
    const min: Triple = [origin[0], origin[1], origin[2]];
    min[side.axis] += (at >> 8) & 15;
    min[side.across] += column;
    min[side.up] += row;
    const max: Triple = [min[0] + 1, min[1] + 1, min[2] + 1];
    max[side.across] += width - 1;
    max[side.up] += height - 1;
    const type = this.world.blocks[key >> 8];
    if (type.shape === "liquid" && side === topSide) max[1] -= 0.12;
    const fitted = type.texture === "crate" && this.blockScale > 1 ? this.crateAt(min) : undefined;
    this.facesFor[key >> 8].side(type, side, min, max, light, fitted);
  }

  /** Clears a run of the masks if all of it is `key`. */
  private takeRow(start: number, width: number, key: number): boolean {
    const { masks } = this;
    for (let at = start; at < start + width; ++at) if (masks[at] !== key) return false;
    for (let at = start; at < start + width; ++at) masks[at] = 0;
    return true;
  }

  /** The corners of the run of equal blocks round one block. */
  private crateAt(block: Triple): Triple[] {
    const id = this.world.blockAt(...block);
    return [-1, 1].map((sign) => {
      const end = (axis: number) => {
        const at: Triple = [...block];
        for (let step = 0; step < maxCrateBlocks && this.world.blockAt(...at) === id; ++step) {
          at[axis] += sign;
        }
        return sign < 0 ? at[axis] + 1 : at[axis];
      };
      return [end(0), end(1), end(2)];
    });
  }
}
