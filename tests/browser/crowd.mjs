// Other players, on plain sockets: a page for each would take far longer.
import { once } from "node:events";
import WebSocket from "ws";
import { buttons, clientMessages, Mirror, socketUrl } from "../release/client_v1.mjs";
import { until } from "./harness.mjs";

/** Leaves with the test `t`. While `using` is true, it holds the interact control. */
export async function joinBySocket(t, server, request) {
  const mirror = new Mirror();
  const socket = new WebSocket(socketUrl(server.url, request));
  const send = (packet) => socket.send(clientMessages.encode(packet));
  const guest = { mirror, send, using: false, drop: () => socket.terminate() };
  let number = 0;
  socket.on("message", (bytes) => {
    mirror.apply(new Uint8Array(bytes));
    const own = mirror.snapshot?.players.find(({ seat }) => seat === mirror.snapshot.seat);
    if (!own || !guest.using) return;
    const input = { moveX: 0, moveZ: 0, buttons: buttons.interact, teleports: own.teleports };
    send({ type: "input", number: ++number, ...input });
  });
  t.after(guest.drop);
  await once(socket, "open");
  send({ type: "hello", version: 1 });
  await until(() => mirror.room, `${request.name} to be let in`);
  return guest;
}

/** Only takes a seat, as the page at `pageSocketUrl` did, so it suits games with newer packets. */
export async function sitBeside(t, pageSocketUrl, name) {
  const url = new URL(pageSocketUrl);
  for (const key of ["browser", "token"]) url.searchParams.delete(key);
  url.searchParams.set("name", name);
  const socket = new WebSocket(url);
  t.after(() => socket.terminate());
  await once(socket, "open");
  const version = Number(url.searchParams.get("version"));
  socket.send(clientMessages.encode({ type: "hello", version }));
  await once(socket, "message");
}
