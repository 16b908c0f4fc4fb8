// The real program, as other programs and its operator meet it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { program, startServer, until } from "./harness.mjs";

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

test("a server with slips in its settings starts, and it and `check` warn of each", async (t) => {
  const env = { TIPTOE_ADMIN_TOKN: "a-secret-under-a-wrong-name", TIPTOE_EMPTY: "" };
  const config = { "server.json": { rooms: { default_game: "Vault" } } };
  const server = await startServer({ config, env });
  t.after(() => server.stop());
  const headers = { origin: "https://elsewhere.test" };
  assert.equal((await fetch(`${server.url}api/rooms`, { method: "POST", headers })).status, 403);
  await until(() => /warning refused a page of "https:\/\/elsewhere.test"/.test(server.log()));

  const checked = spawnSync(program, ["check", server.configFolder], { env, encoding: "utf8" });
  assert.equal(checked.status, 0);
  for (const output of [server.log(), checked.stderr]) {
    assert.match(output, /TIPTOE_ADMIN_TOKN: is not read; did you mean TIPTOE_ADMIN_TOKEN\?/);
    assert.match(output, /no game is named "Vault".* did you mean "vault"\?/);
    assert.doesNotMatch(output, /a-secret|TIPTOE_EMPTY/);
  }
});
