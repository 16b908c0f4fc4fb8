// Writes a tick's packets in Tiptoe's protocol, into one buffer that every room shares.
import { unitsPerBlock } from "../../../client/src/protocol/packets";
import type { Vec3 } from "../../../client/src/world/geometry";

export const packetId = {
  movePlayer: 6,
  moveGuard: 7,
  moveCamera: 8,
  updateProgress: 9,
  gameEvent: 11,
  endTick: 14,
} as const;

export const unitsOf = (blocks: number) => Math.round(blocks * unitsPerBlock);

export class Message {
  length = 0;
  private readonly buffer = new Uint8Array(2048);
  // One view for each length, so that sending allocates nothing.
  private readonly views = Array.from(this.buffer, (_, length) => this.buffer.subarray(0, length));

  get bytes(): Uint8Array {
    return this.views[this.length];
  }

  uint(value: number): this {
    for (; value >= 0x80; value >>>= 7) this.buffer[this.length++] = value | 0x80;
    this.buffer[this.length++] = value;
    return this;
  }

  int(value: number): this {
    return this.uint((value << 1) ^ (value >> 31));
  }

  point({ x, y, z }: Vec3): this {
    return this.int(unitsOf(x)).int(unitsOf(y)).int(unitsOf(z));
  }

  /** The packet that turns `sent` into `now`, if they differ. `actor` is -1 where it names none. */
  changes(id: number, actor: number, sent: Int32Array, now: Int32Array): void {
    let mask = 0;
    for (let at = 0; at < sent.length; ++at) if (sent[at] !== now[at]) mask |= 1 << at;
    if (mask === 0) return;
    this.uint(id);
    if (actor >= 0) this.uint(actor);
    this.uint(mask);
    for (let at = 0; at < sent.length; ++at) {
      if (sent[at] !== now[at]) this.int(now[at] - sent[at]);
      sent[at] = now[at];
    }
  }
}
