import type { Snapshot } from "../protocol/snapshot";
import type { Moment } from "../view/frames";

const memoryMs = 2000;
// A packet later than this is a stall. Waiting for its like would make every picture stale.
const maxJitterMs = 200;
const marginMs = 15;
const catchUpMs = 500;
const maxSpeedChange = 0.15;

interface Entry {
  snapshot: Snapshot;
  /** When the server made it, on a clock that starts with the first. */
  madeMs: number;
}

/**
 * Plays snapshots back just late enough that the next one has always come. It adapts by running a
 * little fast or slow, so the picture never goes backwards.
 */
export class Playout {
  private entries: Entry[] = [];
  /** Arrival times less `madeMs`, of the latest snapshots. */
  private readonly transitsMs: number[] = [];
  private playhead: { atMs: number; nowMs: number } | null = null;

  constructor(private readonly tickMs: number) {}

  /** With `cut`, all that came before is forgotten, so this one shows at once. */
  push(snapshot: Snapshot, nowMs: number, cut: boolean): void {
    const newest = this.entries.at(-1);
    // The tick stands still outside play, and leaps where the server skipped a backlog.
    const ticks =
      newest?.snapshot.round === snapshot.round ? snapshot.tick - newest.snapshot.tick : 1;
    const madeMs = newest ? newest.madeMs + Math.max(1, ticks) * this.tickMs : 0;
    if (cut) this.entries = [];
    this.entries.push({ snapshot, madeMs });
    this.transitsMs.push(nowMs - madeMs);

    const capacity = Math.max(4, memoryMs / this.tickMs);
    if (this.entries.length > capacity) this.entries.shift();
    if (this.transitsMs.length > capacity) this.transitsMs.shift();
  }

  /** Those that are yet to be shown, as of the last moment, oldest first. */
  get coming(): Snapshot[] {
    return this.entries.slice(1).map(({ snapshot }) => snapshot);
  }

  /** Null until a snapshot has come. */
  momentAt(nowMs: number): Moment | null {
    const newest = this.entries.at(-1);
    if (!newest) return null;
    const atMs = Math.min(this.advance(nowMs), newest.madeMs);
    this.playhead = { atMs, nowMs };

    while (this.entries.length > 1 && this.entries[1].madeMs <= atMs) this.entries.shift();
    const [before, after = before] = this.entries;
    const share = after === before ? 0 : (atMs - before.madeMs) / (after.madeMs - before.madeMs);
    return { before: before.snapshot, after: after.snapshot, share: Math.max(0, share) };
  }

  private advance(nowMs: number): number {
    const quickestMs = Math.min(...this.transitsMs);
    const slowestMs = Math.min(Math.max(...this.transitsMs), quickestMs + maxJitterMs);
    const idealMs = nowMs - slowestMs - this.tickMs - marginMs;
    if (!this.playhead) return idealMs;

    const elapsedMs = Math.max(0, nowMs - this.playhead.nowMs);
    const steadyMs = this.playhead.atMs + elapsedMs;
    const behindMs = idealMs - steadyMs;
    if (behindMs > catchUpMs) return idealMs;
    const limitMs = elapsedMs * maxSpeedChange;
    const nudgeMs = behindMs * Math.min(1, elapsedMs / 200);
    return steadyMs + Math.max(-limitMs, Math.min(limitMs, nudgeMs));
  }
}
