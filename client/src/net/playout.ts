import type { Snapshot } from "../protocol/snapshot";
import type { Moment } from "../view/frames";

const memoryMs = 2000;
const longestLullMs = 1000;
// A packet later than this is a stall. Waiting for its like would make every picture stale.
const maxJitterMs = 200;
const marginMs = 15;
const catchUpMs = 500;
const maxSpeedChange = 0.15;

interface Entry {
  snapshot: Snapshot;
  /** When the server made it, on a clock that starts with the first. */
  madeMs: number;
  playing: boolean;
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
  push(snapshot: Snapshot, playing: boolean, nowMs: number, cut: boolean): void {
    const newest = this.entries.at(-1);
    const ticks = newest ? this.ticksSince(newest, snapshot, nowMs) : 0;
    const madeMs = (newest?.madeMs ?? 0) + ticks * this.tickMs;
    if (newest?.snapshot.lull && ticks > 1) this.entries.push(this.heldFor(newest, ticks - 1));
    if (cut) this.entries = [];
    this.entries.push({ snapshot, madeMs, playing });
    this.transitsMs.push(nowMs - madeMs);

    const capacity = Math.max(4, memoryMs / this.tickMs);
    while (this.entries.length > capacity) this.entries.shift();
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
    const horizon = newest.snapshot.lull
      ? this.heldFor(newest, longestLullMs / this.tickMs)
      : newest;
    const atMs = Math.min(this.advance(nowMs), horizon.madeMs);
    this.playhead = { atMs, nowMs };

    while (this.entries.length > 1 && this.entries[1].madeMs <= atMs) this.entries.shift();
    const [before, after = horizon] = this.entries;
    const share = after === before ? 0 : (atMs - before.madeMs) / (after.madeMs - before.madeMs);
    return { before: before.snapshot, after: after.snapshot, share: Math.max(0, share) };
  }

  /** The tick stands still outside play, and leaps over a lull or a backlog that was skipped. */
  private ticksSince(newest: Entry, snapshot: Snapshot, nowMs: number): number {
    const isTimed = newest.playing && newest.snapshot.round === snapshot.round;
    if (isTimed) return Math.max(1, snapshot.tick - newest.snapshot.tick);
    if (!newest.snapshot.lull) return 1;
    const waitedMs = nowMs - newest.madeMs - Math.min(...this.transitsMs);
    return Math.max(1, Math.round(waitedMs / this.tickMs));
  }

  /** What the server would have sent so far into a lull. */
  private heldFor({ snapshot, madeMs, playing }: Entry, ticks: number): Entry {
    const tick = snapshot.tick + (playing ? ticks : 0);
    return { snapshot: { ...snapshot, tick }, madeMs: madeMs + ticks * this.tickMs, playing };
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
