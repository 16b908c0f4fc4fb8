// server.mjs LEVEL_FOLDER: serves the room on a free loopback port, and prints its URL.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { loadLevel } from "../game/level";
import { SneakRoom } from "./room";

SneakRoom.level = loadLevel(process.argv[2]);
const http = createServer();
// Tiptoe pings no client that is sending, so the peer is spared its pings too.
const transport = new WebSocketTransport({ server: http, pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("sneak", SneakRoom);
await server.listen(0, "127.0.0.1");
console.log(`Colyseus is serving at http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
