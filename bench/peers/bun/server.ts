// bun server.ts LEVEL_FOLDER: serves `tiptoe load` on a free loopback port, and prints its URL.
import { loadLevel, tickRate } from "../game/level";
import { Inputs } from "./inputs";
import { Room, type Visitor } from "./room";

const level = loadLevel(process.argv[2]);
const rooms = new Map<string, Room>();
let roomsMade = 0;

const server = Bun.serve<Visitor>({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, server) {
    if (request.method === "POST") {
      const code = String(++roomsMade);
      rooms.set(code, new Room(level, code));
      return Response.json({ code }, { status: 201 });
    }
    const query = new URL(request.url).searchParams;
    const room = rooms.get(query.get("room") ?? "");
    if (!room || room.isFull) return new Response(null, { status: 404 });
    const data = { room, name: query.get("name") ?? "", inputs: new Inputs() };
    return server.upgrade(request, { data }) ? undefined : new Response(null, { status: 400 });
  },
  websocket: {
    // Tiptoe pings no client that is sending, so the peer is spared its pings and their timers.
    sendPings: false,
    idleTimeout: 0,
    perMessageDeflate: false,
    open: (socket) => socket.data.room.join(socket),
    message(socket, message) {
      if (typeof message !== "string") socket.data.inputs.receive(message);
    },
    close(socket) {
      const { room } = socket.data;
      room.leave(socket);
      if (room.isEmpty) rooms.delete(room.code);
    },
  },
});

// One timer for every room, which is set from the start so that it does not drift.
let dueMs = performance.now();
function tick(): void {
  for (const room of rooms.values()) room.advance();
  dueMs += 1000 / tickRate;
  setTimeout(tick, Math.max(0, dueMs - performance.now()));
}
tick();
console.log(`Bun is serving at ${server.url}`);
