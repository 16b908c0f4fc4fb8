import { noInput, type Input } from "../motion/movement";

// After a longer stall the server takes only a few late steps, and more would have to be undone.
const maxCatchUpMs = 400;
const ticksAfterStall = 3;

/**
 * Cuts what the player presses into one input a tick. A step's move is the mean over its tick, so
 * a key counts from the instant that it goes down, the briefest tap is kept, and the part of a step
 * that has been drawn is never taken back.
 */
export class StepSampler {
  private held: Input = noInput;
  /** The step under way. Its move is summed over `share` of a tick. */
  private step: Input = { ...noInput };
  private share = 0;

  constructor(
    private readonly tickMs: number,
    private nowMs: number,
  ) {}

  /** Moves time on, and gives the steps that were completed. */
  advance(nowMs: number): Input[] {
    const steps: Input[] = [];
    const elapsedMs = Math.max(0, nowMs - this.nowMs);
    let ticksLeft = elapsedMs > maxCatchUpMs ? ticksAfterStall : elapsedMs / this.tickMs;
    this.nowMs = Math.max(nowMs, this.nowMs);
    while (this.share + ticksLeft >= 1) {
      ticksLeft -= 1 - this.share;
      this.accumulate(1 - this.share);
      steps.push(this.step);
      this.step = { ...this.held, moveX: 0, moveZ: 0 };
      this.share = 0;
    }
    this.accumulate(ticksLeft);
    return steps;
  }

  /** What is pressed from now on. */
  hold(input: Input): void {
    this.held = input;
    this.step.jump ||= input.jump;
    this.step.interact ||= input.interact;
    // A change of speed in mid-stride would move what has been drawn, so it waits for the next step.
    if (this.step.moveX === 0 && this.step.moveZ === 0) {
      this.step.sprint = input.sprint;
      this.step.crouch = input.crouch;
    }
  }

  /** The step under way, and how much of it has passed. */
  partial(): { input: Input; share: number } {
    const { step, share } = this;
    if (share === 0) return { input: noInput, share };
    return { input: { ...step, moveX: step.moveX / share, moveZ: step.moveZ / share }, share };
  }

  private accumulate(share: number): void {
    this.step.moveX += this.held.moveX * share;
    this.step.moveZ += this.held.moveZ * share;
    this.share += share;
  }
}
