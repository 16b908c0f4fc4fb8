import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serverDefaults, serverExtensionNames } from "../../client/src/protocol/generated";
import { Mirror } from "../../client/src/protocol/mirror";
import { clientMessages, serverMessages, socketUrl } from "../../client/src/protocol/packets";
import type { ClientPacket, ServerPacket } from "../../client/src/protocol/packets";
import { ProtocolError } from "../../client/src/protocol/wire";

interface Vector<Packet> {
  hex: string;
  packet: Packet;
}

const vectors = JSON.parse(readFileSync("tests/protocol/vectors.json", "utf8")) as {
  server: Vector<ServerPacket>[];
  client: Vector<ClientPacket>[];
  tick: { hex: string; snapshot: object };
};
const bytesOf = (hex: string) => Uint8Array.from(Buffer.from(hex, "hex"));
const sample = (type: string) =>
  bytesOf(vectors.server.find((each) => each.packet.type === type)?.hex ?? "");

function check<Packet>(
  messages: { encode(packet: Packet): Uint8Array; decode(bytes: Uint8Array): Iterable<Packet> },
  { hex, packet }: Vector<Packet>,
): void {
  const bytes = bytesOf(hex);
  assert.deepEqual(messages.encode(packet), bytes);
  assert.deepEqual([...messages.decode(bytes)], [packet]);
  for (let size = 1; size < bytes.length; ++size) {
    assert.throws(() => [...messages.decode(bytes.subarray(0, size))], ProtocolError);
  }
}

test("every packet matches its vector and is refused when cut", () => {
  for (const vector of vectors.server) check(serverMessages, vector);
  for (const vector of vectors.client) check(clientMessages, vector);
});

test("an extension is skipped if its kind is unknown, and may have more fields or fewer", () => {
  const read = (hex: string) => [...serverMessages.decode(bytesOf(hex))];
  assert.deepEqual(read("ff7f02abcd1205"), [{ type: "pong", stamp: 5 }]);
  assert.deepEqual(read("ff010a0000000000000040abcd"), [
    { type: "roomDetails", heldSeatSeconds: 2 },
  ]);
  assert.deepEqual(read("ff0008000000000000e03f"), [
    { ...serverDefaults.stageDetails, type: "stageDetails", stillVisibility: 0.5 },
  ]);
});

test("version 1 has no extensions", () => {
  assert.throws(() => [...serverMessages.decode(sample("roomDetails"), 1)], ProtocolError);
});

test("a tick's numbers mean what the server meant", () => {
  const [snapshot] = new Mirror().apply(bytesOf(vectors.tick.hex)).snapshots;
  assert.deepEqual(snapshot, { ...snapshot, ...vectors.tick.snapshot });
});

test("the world is kept for as long as the map is the same", () => {
  const mirror = new Mirror();
  mirror.apply(sample("startGame"));
  mirror.apply(sample("chunk"));
  mirror.apply(sample("startGame"));
  assert.equal(mirror.world?.isLoaded(-1, 2), true);
});

test("a welcome from another version stops the reading", () => {
  const welcome = serverMessages.encode({
    type: "welcome",
    version: 3,
    member: 1,
    room: "",
    token: "",
  });
  const mirror = new Mirror();
  mirror.apply(Uint8Array.from([...welcome, 0xee]));
  assert.equal(mirror.disconnect?.reason, "outdated");
});

test("the socket keeps the page's prefix and its security", () => {
  assert.equal(
    socketUrl("https://game.test/games/sneak/?room=X", {
      room: "AB",
      name: "Zoë",
      spectate: false,
    }),
    `wss://game.test/games/sneak/ws?room=AB&name=Zo%C3%AB&version=2&knows=${serverExtensionNames.join("%2C")}`,
  );
});
