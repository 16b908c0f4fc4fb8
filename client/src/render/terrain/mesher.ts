// Turns a chunk into as few quads as its ambient occlusion allows.
import { airBlock, type BlockType } from "../../world/block";
import { allEighths, eighthsOf } from "../../world/eighths";
import type { VoxelWorld } from "../../world/voxel_world";
import { cornerSteps, Faces, sides, topSide, type Side, type Triple } from "./faces";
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

function surfaceOf(type: BlockType): Surface {
  if (type.shape === "plant") return "plants";
  if (type.shape === "liquid" || type.texture === "water") return "water";
  return clearTextures.includes(type.texture) ? "clear" : "solid";
}

export class Mesher {
  private readonly cells = new Uint16Array(padded ** 3);
  /** For one slice: the block id above 8 bits of corner openness, or 0 for no face. */
  private readonly mask = new Uint32Array(16 * 16);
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
  }

  mesh(chunkX: number, chunkZ: number, omits?: Omits): ChunkMesh {
    const scale = this.blockScale;
    const faces = {
      solid: new Faces(scale),
      plants: new Faces(scale),
      water: new Faces(scale),
      clear: new Faces(scale),
    };
    const { min, max } = this.world.sectionBounds;
    for (let sectionY = min.y; sectionY <= max.y; ++sectionY) {
      if (!this.world.section(chunkX, sectionY, chunkZ)) continue;
      const origin: Triple = [chunkX * 16, sectionY * 16, chunkZ * 16];
      this.readSection(origin, omits);
      this.addShapes(origin, faces);
      for (const side of sides) {
        for (let slice = 0; slice < 16; ++slice) {
          const isUnderside = side.normal[1] < 0 && origin[1] + slice <= this.world.bounds.min.y;
          if (!isUnderside && this.maskSlice(side, slice)) this.merge(side, slice, origin, faces);
        }
      }
    }
    const pack = (surface: Surface) => Float32Array.from(faces[surface].values);
    return {
      solid: pack("solid"),
      plants: pack("plants"),
      water: pack("water"),
      clear: pack("clear"),
    };
  }

  private readSection([west, bottom, north]: Triple, omits?: Omits): void {
    let cell = 0;
    for (let y = bottom - 1; y <= bottom + 16; ++y) {
      for (let z = north - 1; z <= north + 16; ++z) {
        for (let x = west - 1; x <= west + 16; ++x) {
          const id = this.world.blockAt(x, y, z);
          this.cells[cell++] = id !== airBlock && omits?.(x, y, z) ? airBlock : id;
        }
      }
    }
  }

  /** Draws the blocks that have shapes of their own. */
  private addShapes(origin: Triple, faces: Record<Surface, Faces>): void {
    const { cells, eighths, world } = this;
    for (let index = 0; index < 4096; ++index) {
      const [x, y, z] = [index & 15, index >> 8, (index >> 4) & 15];
      const cell = x + 1 + (y + 1) * strides[1] + (z + 1) * strides[2];
      const id = cells[cell];
      if (id === airBlock || this.merges[id]) continue;
      const at: Triple = [origin[0] + x, origin[1] + y, origin[2] + z];
      const type = world.blocks[id];
      if (!eighths[id]) {
        addShape(faces[surfaceOf(type)], world, at);
        continue;
      }
      addHalfBlock(faces[surfaceOf(type)], type, at, eighths[id], (side) => {
        const other = cells[cell + strides[side.axis] * side.sign];
        if (this.fills[other]) return allEighths;
        return other === id || surfaceOf(world.blocks[other]) === "solid" ? eighths[other] : 0;
      });
    }
  }

  /** Gives whether the slice has any face. */
  private maskSlice(side: Side, slice: number): boolean {
    const { cells, fills, merges, mask } = this;
    const [across, up] = [strides[side.across], strides[side.up]];
    const outward = strides[side.axis] * side.sign;
    const start = (slice + 1) * strides[side.axis] + across + up;
    let found = false;
    for (let index = 0; index < 256; ++index) {
      const cell = start + (index & 15) * across + (index >> 4) * up;
      const id = cells[cell];
      if (!merges[id] || cells[cell + outward] === id || fills[cells[cell + outward]]) continue;
      mask[index] = (id << 8) | (fills[id] ? this.openness(cell + outward, across, up) : allOpen);
      found = true;
    }
    return found;
  }

  /** Two bits for each corner of the face behind `cell`: how many of its neighbours are open. */
  private openness(cell: number, across: number, up: number): number {
    const { cells, fills } = this;
    let bits = 0;
    for (let corner = 0; corner < 4; ++corner) {
      const sideways = cornerSteps[corner][0] ? across : -across;
      const upward = cornerSteps[corner][1] ? up : -up;
      const edges = fills[cells[cell + sideways]] + fills[cells[cell + upward]];
      const open = edges === 2 ? 0 : 3 - edges - fills[cells[cell + sideways + upward]];
      bits |= open << (corner * 2);
    }
    return bits;
  }

  /** Empties the mask into rectangles. A face grows only along an axis on which its light is even. */
  private merge(side: Side, slice: number, origin: Triple, faces: Record<Surface, Faces>): void {
    const { mask } = this;
    for (let index = 0; index < 256; ++index) {
      const key = mask[index];
      if (key === 0) continue;
      const light = [0, 2, 4, 6].map((shift) => lightByOpenness[(key >> shift) & 3]);
      const maxWidth = light[0] === light[1] && light[3] === light[2] ? 16 - (index & 15) : 1;
      const maxHeight = light[0] === light[3] && light[1] === light[2] ? 16 - (index >> 4) : 1;
      let width = 1;
      while (width < maxWidth && mask[index + width] === key) ++width;
      const row = (above: number) => mask.subarray(index + above * 16, index + above * 16 + width);
      let height = 1;
      while (height < maxHeight && row(height).every((other) => other === key)) ++height;
      for (let above = 0; above < height; ++above) row(above).fill(0);

      const min: Triple = [...origin];
      min[side.axis] += slice;
      min[side.across] += index & 15;
      min[side.up] += index >> 4;
      const max: Triple = [min[0] + 1, min[1] + 1, min[2] + 1];
      max[side.across] += width - 1;
      max[side.up] += height - 1;
      const type = this.world.blocks[key >> 8];
      if (type.shape === "liquid" && side === topSide) max[1] -= 0.12;
      const fitted =
        type.texture === "crate" && this.blockScale > 1 ? this.crateAt(min) : undefined;
      faces[surfaceOf(type)].side(type, side, min, max, light, fitted);
    }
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
