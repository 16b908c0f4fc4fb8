import type { ChangedBlock } from "../protocol/generated";

/** The blocks that lie over a map's own, by place. It is never changed, so a snapshot can keep it. */
export type BlockChanges = ReadonlyMap<string, ChangedBlock>;

export const noChanges: BlockChanges = new Map();

export function withChanges(earlier: BlockChanges, later: readonly ChangedBlock[]): BlockChanges {
  const all = new Map(earlier);
  for (const change of later) {
    const { x, y, z } = change.position;
    all.set(`${x} ${y} ${z}`, change);
  }
  return all;
}
