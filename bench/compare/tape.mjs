// Records what Tiptoe sends to one bot in a room of four. Bare sockets play the frames back, and
// the peers read their map from the first of them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tiptoe, tiptoeProgram } from "./contenders.mjs";
import { startBots, withServer } from "./processes.mjs";

// The whole map has come by then, and the countdown is still running.
const openingFrames = 30;

/** What the server wrote on each connection. */
async function overhear(server, seconds) {
  const heard = [];
  const relay = createServer({ noDelay: true }, (bot) => {
    const upstream = connect({ host: "127.0.0.1", port: new URL(server.url).port, noDelay: true });
    const parts = [];
    heard.push(parts);
    upstream.on("data", (part) => parts.push(part));
    for (const socket of [bot, upstream]) socket.on("error", () => socket.destroy());
    bot.pipe(upstream).pipe(bot);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  await startBots(tiptoe.bots(`http://127.0.0.1:${relay.address().port}/`, 4, seconds)).report();
  relay.close();
  return heard.map((parts) => Buffer.concat(parts));
}

function framesOf(bytes) {
  const frames = [];
  for (let at = bytes.indexOf("\r\n\r\n") + 4; at + 4 <= bytes.length;) {
    const short = bytes[at + 1];
    if (short > 126) throw new Error("a frame of the tape is over 64 KiB");
    const start = at + (short === 126 ? 4 : 2);
    const end = start + (short === 126 ? bytes.readUInt16BE(at + 2) : short);
    frames.push({ whole: bytes.subarray(at, end), message: bytes.subarray(start, end) });
    at = end;
  }
  return frames;
}

function sized({ whole }) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(whole.length);
  return [size, whole];
}

export async function recordTape(folder, seconds) {
  const heard = await withServer(tiptoe.server(folder), (server) => overhear(server, seconds));
  const frames = framesOf(heard.find((bytes) => bytes.toString("latin1", 9, 12) === "101"));
  const opening = frames.slice(0, openingFrames).map((frame) => frame.message);
  writeFileSync(`${folder}/tape.bin`, Buffer.concat(frames.flatMap(sized)));
  writeFileSync(`${folder}/opening.bin`, Buffer.concat(opening));
  const game = "config/defaults/games/azrael_sneak.json";
  writeFileSync(`${folder}/settings.json`, execFileSync(tiptoeProgram, ["check", game, "--print"]));
}
