export type { BlockInfo as BlockType, BlockShape } from "../protocol/generated";

export const airBlock = 0;
