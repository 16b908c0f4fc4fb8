import { Mirror, type Update } from "../protocol/mirror";
import { clientMessages, protocolVersion, socketUrl } from "../protocol/packets";
import type { ClientPacket, JoinRequest } from "../protocol/packets";
import type { StepPacket } from "./predictor";

/** Why the player cannot go on. `reason` is for the program, `message` for them. */
export interface Refusal {
  reason: string;
  message: string;
}

export interface LinkListener {
  onUpdate(update: Update): void;
  /** The connection is down and will be tried again. */
  onInterrupted(): void;
  /** The link has ended for good. */
  onRefused(refusal: Refusal): void;
}

const retryDelaysMs = [250, 500, 1000, 2000, 3000, 4000, 5000, 5000];
const retriesBeforeWelcome = 2;
const reasonsToRetry = ["timeout", "too_slow"];
// Counted in beats of a timer and not by the clock, so that a frozen page does not blame the link.
const beatMs = 1000;
const silentBeatsAllowed = 8;
const beatsToTrust = 10;

const lost: Refusal = { reason: "lost", message: "The server stopped answering." };
const roomLost: Refusal = {
  reason: "room_lost",
  message: "Its server stopped, or it closed while you were cut off.",
};
export const unreachable: Refusal = {
  reason: "unreachable",
  message: "The server did not answer. Check your connection.",
};

/** The socket to a room. It takes the seat back after a drop, and gives up with a reason. */
export class Link {
  readonly mirror = new Mirror();
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retries = 0;
  private stepsSent = 0;
  private silentBeats = 0;

  constructor(
    private readonly pageUrl: string,
    /** May be changed: the next reconnect uses it as it then is. */
    readonly join: JoinRequest,
    private readonly listener: LinkListener,
  ) {
    this.connect();
  }

  send(packet: ClientPacket): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(clientMessages.encode(packet));
  }

  sendStep(step: StepPacket): number {
    this.send({ ...step, number: ++this.stepsSent });
    return this.stepsSent;
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private connect(): void {
    const socket = new WebSocket(socketUrl(this.pageUrl, this.join));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.stepsSent = 0;
      this.send({ type: "hello", version: protocolVersion });
    };
    socket.onmessage = ({ data }) => this.receive(new Uint8Array(data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.silentBeats = 0;
    this.watch(0);
  }

  private watch(beats: number): void {
    if (this.silentBeats++ > silentBeatsAllowed) return this.retry();
    // A connection that drops as soon as it is made must still run out of tries.
    if (beats - this.silentBeats >= beatsToTrust) this.retries = 0;
    this.timer = setTimeout(() => this.watch(beats + 1), beatMs);
  }

  private receive(message: Uint8Array): void {
    this.silentBeats = 0;
    const wasInRoom = this.mirror.welcome !== null;
    let update: Update;
    try {
      update = this.mirror.apply(message);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return this.refuse({ reason: "garbled", message: `This page cannot read it: ${cause}.` });
    }
    for (const packet of update.packets) {
      if (packet.type === "welcome") {
        Object.assign(this.join, { room: packet.room, token: packet.token, game: undefined });
      } else if (packet.type === "disconnect") {
        if (wasInRoom && packet.reason === "no_such_room") return this.refuse(roomLost);
        return reasonsToRetry.includes(packet.reason) ? this.retry(packet) : this.refuse(packet);
      }
    }
    this.listener.onUpdate(update);
  }

  private retry(cause?: Refusal): void {
    const welcomed = this.mirror.welcome !== null;
    if (this.retries >= (welcomed ? retryDelaysMs.length : retriesBeforeWelcome)) {
      return this.refuse(cause ?? (welcomed ? lost : unreachable));
    }
    this.close();
    this.timer = setTimeout(() => this.connect(), retryDelaysMs[this.retries++]);
    this.listener.onInterrupted();
  }

  private refuse({ reason, message }: Refusal): void {
    this.close();
    this.listener.onRefused({ reason, message });
  }
}
