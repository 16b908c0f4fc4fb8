// Mirrors world/block.hpp. Each list is in the order of its C++ twin.

export const blockShapes = ["cube", "slab", "plant", "fence", "liquid"] as const;
export type BlockShape = (typeof blockShapes)[number];

export interface BlockType {
  name: string;
  stopsMovement: boolean;
  stopsSight: boolean;
  creaks: boolean;
  shape: BlockShape;
  /** One of `block_texture_names`. Any other is drawn plain. */
  texture: string;
  /** 0xRRGGBB. */
  color: number;
  /** Of the upper face, or of a plant's bloom. */
  topColor: number;
}

export const airBlock = 0;
