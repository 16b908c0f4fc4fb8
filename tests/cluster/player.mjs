// A player on a real socket, who speaks through the web client's own codec.
import { createRequire } from "node:module";
import { join } from "node:path";
import WebSocket from "ws";
import { root, until } from "../browser/harness.mjs";

const { outputFiles } = createRequire(join(root, "client/package.json"))("esbuild").buildSync({
  entryPoints: [join(root, "client/src/protocol/packets.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
const { buttons, clientMessages, protocolVersion, serverMessages, socketUrl } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

// A name holds one place on a board, so each player has their own.
let playersMade = 0;

export class Player {
  /** The last packet of each type. */
  seen = {};
  hasPlayed = false;
  closed = false;
  pulling = false;
  #inputs = 0;

  /** Waits until the player is let in or turned away. */
  static async join(url, request) {
    const player = new Player(url, request);
    await until(() => player.seen.roomState || player.closed, "an answer to a join");
    return player;
  }

  constructor(url, request) {
    this.socket = new WebSocket(socketUrl(url, { name: `Tester ${++playersMade}`, ...request }));
    this.socket.on("open", () => this.send({ type: "hello", version: protocolVersion }));
    this.socket.on("message", (bytes) => this.#receive(new Uint8Array(bytes)));
    this.socket.on("error", (error) => (this.error = error));
    this.socket.on("close", () => (this.closed = true));
  }

  send(packet) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(clientMessages.encode(packet));
  }

  #receive(message) {
    for (const packet of serverMessages.decode(message)) this.seen[packet.type] = packet;
    if (this.seen.roomState?.phase !== "playing") return;
    this.hasPlayed = true;
    const still = { type: "input", number: ++this.#inputs, teleports: 0, moveX: 0, moveZ: 0 };
    this.send({ ...still, buttons: this.pulling ? buttons.interact : 0 });
  }

  inPlay() {
    return until(() => this.hasPlayed, "play to begin");
  }

  /** Unties the rope, and gives the results once they have a rank, which means they are saved. */
  async win() {
    this.pulling = true;
    await until(() => this.seen.results?.rank > 0, "a ranked win");
    return this.seen.results;
  }

  leave() {
    this.send({ type: "leave" });
    return until(() => this.closed, "the socket to close");
  }
}
