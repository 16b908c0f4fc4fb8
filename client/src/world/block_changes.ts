import type { ChangedBlock } from "../protocol/generated";

/**
 * The blocks that lie over a map's own, as a chain of batches from the newest back. It is never
 * changed, so a snapshot can keep it, and all of a recording's snapshots share one chain.
 */
export type BlockChanges = {
  readonly batch: readonly ChangedBlock[];
  readonly earlier: BlockChanges;
} | null;

export const noChanges: BlockChanges = null;

export function withChanges(earlier: BlockChanges, batch: readonly ChangedBlock[]): BlockChanges {
  return { batch, earlier };
}

/** What leads from `from` to `to`, oldest first. Null if `to` did not grow out of `from`. */
export function changesBetween(from: BlockChanges, to: BlockChanges): ChangedBlock[] | null {
  const batches: (readonly ChangedBlock[])[] = [];
  for (let link = to; link !== from; link = link.earlier) {
    if (!link) return null;
    batches.push(link.batch);
  }
  return batches.reverse().flat();
}

function placeOf({ position: { x, y, z } }: ChangedBlock): string {
  return `${x} ${y} ${z}`;
}

/** The last change at each place. */
export function standingChanges(changes: BlockChanges): Map<string, ChangedBlock> {
  return new Map(changesBetween(noChanges, changes)?.map((change) => [placeOf(change), change]));
}
