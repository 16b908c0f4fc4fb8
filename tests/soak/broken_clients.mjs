// Clients that stall, trickle or send rubbish. Each takes the server's URL and a room's code, and
// gives `act`, to be called ten times a second, with its `socket` and a way to `end` it.
import { randomBytes, randomInt } from "node:crypto";
import { connect } from "node:net";
import { Player } from "../cluster/player.mjs";

function upgradeRequest(url, room) {
  const key = randomBytes(16).toString("base64");
  return Buffer.from(
    `GET /ws?room=${room} HTTP/1.1\r\nHost: ${new URL(url).host}\r\nUpgrade: websocket\r\n` +
      `Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`,
  );
}

function plain(url, act, { reading = true } = {}) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port, noDelay: true }).on("error", () => {});
  if (reading) socket.resume();
  const mayWrite = () => socket.writable && !socket.writableNeedDrain;
  return { socket, act: () => mayWrite() && act(socket), end: () => socket.destroy() };
}

function seated(url, room, act) {
  const player = new Player(url, { room });
  const { socket } = player;
  const mayWrite = () => socket.readyState === socket.OPEN && socket.bufferedAmount === 0;
  return { socket, act: () => mayWrite() && act(player), end: () => socket.terminate() };
}

function inTurn(...acts) {
  let turn = 0;
  return (socket) => acts[Math.min(turn++, acts.length - 1)](socket);
}

function byteByByte(bytes) {
  let at = 0;
  return (socket) => socket.write(bytes.subarray(at, ++at));
}

function repeat(count, act) {
  for (; count > 0; --count) act();
}

// The start of a masked binary frame of 4,000 bytes.
const longFrameHead = Buffer.from([0x82, 0xfe, 0x0f, 0xa0, 1, 2, 3, 4]);
const rubbish = (most) => randomBytes(randomInt(1, most));

export const brokenClients = {
  "says nothing": (url) => plain(url, () => {}),
  "trickles a request": (url, room) => plain(url, byteByByte(upgradeRequest(url, room))),
  "trickles a frame": (url, room) =>
    plain(
      url,
      inTurn(
        (socket) => socket.write(Buffer.concat([upgradeRequest(url, room), longFrameHead])),
        (socket) => socket.write(randomBytes(1)),
      ),
    ),
  // The answers to its pings fill the kernel's buffers, which ticks alone would take minutes to do.
  "stops reading its game": (url, room) =>
    seated(url, room, ({ socket }) => {
      socket.pause();
      repeat(10, () => socket.ping(Buffer.alloc(125)));
    }),
  "asks for files and reads none": (url) =>
    plain(url, (socket) => socket.write("GET /play.js HTTP/1.1\r\n\r\n"), { reading: false }),
  "sends rubbish for a request": (url) => plain(url, (socket) => socket.write(rubbish(2000))),
  "sends rubbish for frames": (url, room) =>
    plain(
      url,
      inTurn(
        (socket) => socket.write(upgradeRequest(url, room)),
        (socket) => socket.write(rubbish(2000)),
      ),
    ),
  "sends rubbish for packets": (url, room) =>
    seated(url, room, ({ socket }) => socket.send(rubbish(12))),
  "sends too much at once": (url, room) =>
    seated(url, room, ({ socket }) => socket.send(Buffer.alloc(100_000))),
  "floods the room with new names": (url, room) =>
    seated(url, room, (player) =>
      repeat(50, () => player.send({ type: "rename", name: String(randomInt(1e9)) })),
    ),
};
