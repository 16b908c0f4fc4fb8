import { phrase, t } from "../language/language";
import { Mirror, type Update } from "../protocol/mirror";
import { clientMessages, protocolVersion, socketUrl } from "../protocol/packets";
import type { ClientPacket, JoinRequest } from "../protocol/packets";
import { withPass } from "./pass";
import type { StepLink, StepPacket } from "./step_sender";

/** Why the player cannot go on. `reason` is for the program, `message` for them, through `serverText`. */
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

const retryDelaysMs = [250, 500, 1000, 2000, 3000];
const retriesBeforeWelcome = 2;
// The server holds a seat from when it notices the drop, which can be this much later.
const noticeMs = 30_000;
const reasonsToRetry = ["timeout", "too_slow"];
// Counted in beats of a timer and not by the clock, so that a frozen page does not blame the link.
const beatMs = 1000;
const silentBeatsAllowed = 8;
const silentBeatsWhenHurried = 2;
const beatsToTrust = 10;

const lost: Refusal = { reason: "lost", message: phrase("The server stopped answering.") };
const roomLost: Refusal = {
  reason: "room_lost",
  message: phrase("Its server stopped, or it closed while you were cut off."),
};
export const unreachable: Refusal = {
  reason: "unreachable",
  message: phrase("The server did not answer. Check your connection."),
};

/** The socket to a room. It takes the seat back after a drop, and gives up with a reason. */
export class Link implements StepLink {
  readonly mirror = new Mirror();
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retries = 0;
  /** Since the link was last sound. */
  private troubledMs = 0;
  private waitingToRetry = false;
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

  rest(): void {
    this.send({ type: "rest" });
  }

  /** For when the page or the network has come back: a link that is down is tried at once. */
  hurry(): void {
    if (this.waitingToRetry || this.socket?.readyState === WebSocket.CONNECTING) {
      this.close();
      this.connect();
    } else {
      this.silentBeats = Math.max(this.silentBeats, silentBeatsAllowed - silentBeatsWhenHurried);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.waitingToRetry = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private connect(): void {
    const socket = new WebSocket(withPass(socketUrl(this.pageUrl, this.join)));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.stepsSent = 0;
      this.send({ type: "hello", version: protocolVersion });
    };
    socket.onmessage = ({ data }) => this.receive(new Uint8Array(data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.waitingToRetry = false;
    this.silentBeats = 0;
    this.watch(0);
  }

  private watch(beats: number): void {
    if (this.silentBeats++ > silentBeatsAllowed) return this.retry();
    // A connection that drops as soon as it is made must still run out of tries.
    if (beats - this.silentBeats >= beatsToTrust) this.retries = this.troubledMs = 0;
    if (this.retries > 0 && beats > 0) this.troubledMs += beatMs;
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
      return this.refuse({
        reason: "garbled",
        message: t("This page cannot read it: {cause}.", { cause }),
      });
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
    const heldMs = this.mirror.roomDetails.heldSeatSeconds * 1000 + noticeMs;
    if (welcomed ? this.troubledMs >= heldMs : this.retries >= retriesBeforeWelcome) {
      return this.refuse(cause ?? (welcomed ? lost : unreachable));
    }
    this.close();
    const delayMs = retryDelaysMs[Math.min(this.retries++, retryDelaysMs.length - 1)];
    this.waitingToRetry = true;
    this.timer = setTimeout(() => {
      this.troubledMs += delayMs;
      this.connect();
    }, delayMs);
    this.listener.onInterrupted();
  }

  private refuse({ reason, message }: Refusal): void {
    this.close();
    this.listener.onRefused({ reason, message });
  }
}
