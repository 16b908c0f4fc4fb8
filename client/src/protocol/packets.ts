// Messages and the socket's URL. The packets themselves are declared in protocol/declaration.
import { clientPacket, protocolVersion, serverExtensionNames, serverPacket } from "./generated";
import { type PacketCodec, Reader } from "./wire";

export { buttons, callKinds, numberCounts, outcomes, phases, protocolVersion } from "./generated";
export type { CallKind, MemberInfo as Member } from "./generated";
export { unitsPerBlock } from "./wire";

/** A full push on the stick. The server moves by exactly `moveX / moveUnits`. */
export const moveUnits = 127;

type PacketOf<Codec> = Codec extends PacketCodec<infer AnyPacket> ? AnyPacket : never;
export type ServerPacket = PacketOf<typeof serverPacket>;
export type ClientPacket = PacketOf<typeof clientPacket>;
/** How a part of the page speaks to the room. */
export type Send = (packet: ClientPacket) => void;
/** One kind of the server's packets: `Packet<"roomState">`. */
export type Packet<Type extends ServerPacket["type"]> = Extract<ServerPacket, { type: Type }>;

function messagesOf<AnyPacket>(codec: PacketCodec<AnyPacket>) {
  return {
    encode(...packets: AnyPacket[]): Uint8Array<ArrayBuffer> {
      const out: number[] = [];
      for (const packet of packets) codec.write(out, packet);
      return Uint8Array.from(out);
    },
    /** One packet at a time, so that a caller can stop at a welcome from another version. */
    *decode(message: Uint8Array, writtenIn = protocolVersion): Generator<AnyPacket> {
      const reader = new Reader(message);
      while (reader.remaining > 0) {
        const packet = codec.read(reader, writtenIn);
        if (packet) yield packet;
      }
    },
  };
}

export const serverMessages = messagesOf(serverPacket);
export const clientMessages = messagesOf(clientPacket);

export interface JoinRequest {
  /** Left out for a quick match. */
  room?: string;
  /** For a quick match. */
  game?: string;
  name?: string;
  token?: string;
  /** A secret that the browser keeps. It gets back a seat that is held for that browser. */
  browser?: string;
  spectate?: boolean;
}

/** The game's socket, beside the page at `pageUrl`. Send `hello` as soon as it opens. */
export function socketUrl(pageUrl: string, join: JoinRequest): string {
  const url = new URL("ws", pageUrl);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  const dialect = { version: protocolVersion, knows: serverExtensionNames.join(",") };
  for (const [key, value] of Object.entries({ ...join, ...dialect })) {
    if (value) url.searchParams.set(key, value === true ? "1" : String(value));
  }
  return url.href;
}
