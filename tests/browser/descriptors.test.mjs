// A server whose limit on open files is taken away under it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Player } from "../cluster/player.mjs";
import { createRoom, startServer, until } from "./harness.mjs";
import { yards } from "./playing.mjs";

test("with no file descriptor left, play goes on, and a caller gets in once there is one", async (t) => {
  const server = await startServer({ config: yards });
  t.after(server.stop);
  const allowFiles = (count) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--nofile=${count}:`]);
  const room = await createRoom(server, "nap");
  const ann = await Player.join(server.url, { room });
  await ann.inPlay();

  allowFiles(0);
  const bo = new Player(server.url, { room });
  await until(() => server.log().includes("cannot accept"), "the shortage to be reported");
  const { tick } = ann.seen.endTick;
  await until(() => ann.seen.endTick.tick > tick + 20, "play to go on");
  assert.equal(bo.seen.welcome, undefined);

  allowFiles(256);
  await bo.inPlay();
  await ann.win();
  assert.equal(server.log().match(/cannot accept/g).length, 1);
  const metrics = await (await fetch(`${server.url}metrics`)).text();
  assert.match(metrics, /^tiptoe_refusals_total\{reason="accept_failed"\} [1-9]/m);
});
