// The real program, as other programs and its operator meet it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { startServer } from "./harness.mjs";

const socketTo = (server, query) => new WebSocket(`${server.url.replace("http", "ws")}ws?${query}`);

test("SIGTERM closes a socket as going away, and a refusal closes one normally", async (t) => {
  const server = await startServer({
    env: { TIPTOE_DRAIN_SECONDS: "0", TIPTOE_LIMITS_HANDSHAKE_SECONDS: "600" },
  });
  t.after(() => server.stop());
  const ending = async (socket) => (await once(socket, "close")).map(String);
  assert.deepEqual(await ending(socketTo(server, "room=NOPE")), ["1000", "no_such_room"]);

  const socket = socketTo(server, "game=vault");
  await once(socket, "open");
  server.child.kill("SIGTERM");
  assert.deepEqual(await ending(socket), ["1001", "shutting_down"]);
});
