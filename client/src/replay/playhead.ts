/** A frame that comes later than this, as after a hidden tab, moves the replay on no further. */
const longestFrameSeconds = 0.5;

/** Where a replay stands. Time is passed in, so it needs no clock. */
export class Playhead {
  speed = 1;
  playing = true;
  /** From 1 to the last tick, with a fraction between two. */
  position = 1;

  constructor(
    readonly lastTick: number,
    readonly tickRate: number,
  ) {}

  get tick(): number {
    return Math.floor(this.position);
  }

  get atEnd(): boolean {
    return this.position === this.lastTick;
  }

  /** Gives how many seconds of the round passed. It pauses at the end. */
  advance(seconds: number): number {
    if (!this.playing) return 0;
    const passed = Math.min(seconds, longestFrameSeconds) * this.speed;
    this.seek(this.position + passed * this.tickRate);
    if (this.atEnd) this.playing = false;
    return passed;
  }

  seek(position: number): void {
    this.position = Math.min(Math.max(position, 1), this.lastTick);
  }

  /** Playing from the end starts again. */
  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.atEnd) this.position = 1;
  }
}
