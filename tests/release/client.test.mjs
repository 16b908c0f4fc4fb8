import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { createRoom, startServer, until } from "../browser/harness.mjs";
import { buttons, clientMessages, Mirror, socketUrl } from "./client_v1.mjs";

const released = JSON.parse(readFileSync(new URL("released.json", import.meta.url)));

/** Throws at any packet that version 1 does not know. */
class ReleasedClient {
  mirror = new Mirror();
  pressing = { moveX: 0, moveZ: 0, buttons: 0 };
  #inputs = 0;

  static async join(server, request) {
    const client = new ReleasedClient();
    client.socket = new WebSocket(socketUrl(server.url, request));
    client.socket.on("message", (bytes) => client.#receive(new Uint8Array(bytes)));
    client.socket.on("open", () => client.send({ type: "hello", version: 1 }));
    await once(client.socket, "open");
    return client;
  }

  get player() {
    const { snapshot } = this.mirror;
    return snapshot?.players.find(({ seat }) => seat === snapshot.seat);
  }

  send(packet) {
    this.socket.send(clientMessages.encode(packet));
  }

  #receive(message) {
    this.mirror.apply(message);
    if (this.mirror.room?.phase !== "playing" || !this.player) return;
    const { teleports } = this.player;
    this.send({ type: "input", number: ++this.#inputs, teleports, ...this.pressing });
  }
}

let server;
before(async () => {
  const oneRope = {
    bounds: { min: [-32, -1, -32], max: [31, 15, 31] },
    fills: [{ block: "grass", from: [-32, -1, -32], to: [31, -1, 31] }],
    spawn: [0.5, 0, 0.5],
    objectives: [{ position: [1.5, 0, 0.5] }],
    guards: [{ position: [0.5, 0, 28.5] }],
  };
  server = await startServer({
    config: {
      "server.json": { rooms: { countdown_seconds: 0 } },
      "games/one_rope.json": {
        type: "azrael_sneak",
        map: oneRope,
        objective: { hold_seconds: 0.3 },
      },
    },
  });
});
after(() => server.stop());

for (const [game, { map_hash }] of Object.entries(released)) {
  test(`a version 1 client walks about in ${game}`, async () => {
    const client = await ReleasedClient.join(server, { game, name: "Fox" });
    const { mirror } = client;
    const start = (await until(() => mirror.snapshot?.tick > 0 && client.player)).position;
    assert.equal(mirror.game.map.hash, map_hash);
    client.pressing.moveX = 127;
    await until(() => client.player.position.x > start.x + 0.5);
    assert.ok(mirror.world.isLoaded(Math.floor(start.x / 16), Math.floor(start.z / 16)));
    client.send({ type: "leave" });
    assert.equal((await until(() => mirror.disconnect)).reason, "left");
  });
}

test("a version 1 client wins, is ranked and has a rematch", async () => {
  const room = await createRoom(server, "one_rope");
  const client = await ReleasedClient.join(server, { room, name: "Fox" });
  client.pressing.buttons = buttons.interact;
  const { outcome, rank, players } = await until(() => client.mirror.results);
  assert.deepEqual([outcome, rank, players.map(({ name }) => name)], ["won", 1, ["Fox"]]);
  client.send({ type: "rematch" });
  await until(() => client.mirror.snapshot.round === 2);
  client.socket.close();
});
