// A player's waiting inputs, read from the wire into a ring of objects that are used again.
import type { Pressed } from "../game/round";

const playerInputId = 1;
const capacity = 16;

export class Inputs {
  /** The number of the newest input that has been dealt with. */
  answered = 0;
  size = 0;
  private oldest = 0;
  private at = 0;
  private readonly ring = Array.from({ length: capacity }, () => {
    return { number: 0, catches: 0, moveX: 0, moveZ: 0, buttons: 0 };
  });

  /** No other packet matters to this game. */
  receive(message: Uint8Array): void {
    if (message[0] !== playerInputId) return;
    if (this.size === capacity) this.next();
    const input = this.ring[(this.oldest + this.size++) % capacity];
    this.at = 1;
    input.number = this.uint(message);
    input.catches = this.uint(message);
    input.moveX = (message[this.at] << 24) >> 24;
    input.moveZ = (message[this.at + 1] << 24) >> 24;
    input.buttons = message[this.at + 2] | 0;
  }

  next(): Pressed | undefined {
    if (this.size === 0) return undefined;
    const input = this.ring[this.oldest];
    this.oldest = (this.oldest + 1) % capacity;
    --this.size;
    this.answered = input.number;
    return input;
  }

  clear(): void {
    while (this.size > 0) this.next();
  }

  private uint(message: Uint8Array): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = message[this.at++];
      value |= (next & 0x7f) << shift;
      if (!(next & 0x80)) return value;
    }
  }
}
