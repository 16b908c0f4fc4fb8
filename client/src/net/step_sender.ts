import type { ClientPacket } from "../protocol/packets";

export type StepPacket = Omit<Extract<ClientPacket, { type: "input" }>, "number">;

/** The way to the server, for steps. */
export interface StepLink {
  /** Gives the number that it went under. */
  sendStep(step: StepPacket): number;
  rest(): void;
}

/** Leaves out the steps of one who keeps still, which the server can repeat by itself. */
export class StepSender {
  /** Of the last step, if that was a still one. */
  private stillButtons: number | null = null;
  private isResting = false;

  constructor(private readonly link: StepLink) {}

  /** Gives the step's number, or null if it was left out. `isStill` if it moves nothing. */
  send(step: StepPacket, isStill: boolean): number | null {
    if (isStill && step.buttons === this.stillButtons) {
      if (!this.isResting) this.link.rest();
      this.isResting = true;
      return null;
    }
    this.isResting = false;
    this.stillButtons = isStill ? step.buttons : null;
    return this.link.sendStep(step);
  }

  /** For when the server has stopped taking steps, and so forgotten the last. */
  forget(): void {
    this.stillButtons = null;
  }
}
