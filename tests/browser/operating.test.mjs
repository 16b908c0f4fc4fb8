// The server among the programs that an operator puts round it.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { createRoom, program, root, startServer, until } from "./harness.mjs";
import { button, inPlay, stage, yards } from "./playing.mjs";

const token = "a-token-for-the-tests";
const world = stage({ config: yards, env: { TIPTOE_ADMIN_TOKEN: token } });

async function freeAddress() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  return address;
}

/** Runs the shipped example, and gives the game's URL behind it. */
async function startHaproxy(t) {
  const address = await freeAddress();
  const env = {
    PATH: `${process.env.PATH}:/usr/sbin`,
    LISTEN: address,
    UPSTREAM: new URL(world.server.url).host,
  };
  const config = join(root, "docker/haproxy-prefix.cfg");
  const child = spawn("haproxy", ["-q", "-n", "100", "-f", config], { env, stdio: "inherit" });
  t.after(() => child.kill());
  const url = `http://${address}/games/sneak/`;
  await until(async () => (await fetch(`${url}healthz`).catch(() => null))?.ok, "HAProxy");
  return url;
}

async function win(page) {
  await inPlay(page);
  await page.keyboard.down("KeyE");
  await until(() => page.evaluate(() => window.tiptoe.snapshot().outcome === "won"), "a win");
  await page.keyboard.up("KeyE");
}

test("behind HAProxy under a path prefix, a round is won, replayed and administered", async (t) => {
  const url = await startHaproxy(t);
  const page = await world.page(t);
  const strays = [];
  page.on("response", (reply) => reply.status() < 400 || strays.push(reply.url()));
  await page.goto(url.slice(0, -1));
  await page.getByRole("radio", { name: "Nap" }).check();
  await button(page, "Play").click();
  await win(page);
  assert.ok(page.url().startsWith(`${url}?room=`));
  await page.getByText("A new best time").waitFor();

  await page.goto(`${url}admin#leaderboards/nap`);
  await page.getByLabel("Admin token").fill(token);
  await button(page, "Sign in").click();
  const recording = page.waitForResponse((reply) => reply.url().startsWith(`${url}api/replays/`));
  await page.getByRole("link", { name: /^0:/ }).click();
  assert.equal((await recording).status(), 200);
  assert.deepEqual(strays, []);
});

const noPromtool = spawnSync("promtool", ["--version"]).error && "promtool is not installed";

test("promtool accepts the metrics and the alerts", { skip: noPromtool }, async () => {
  const input = await (await fetch(`${world.server.url}metrics`)).text();
  assert.match(input, /^tiptoe_tick_duration_seconds_count \d/m);
  execFileSync("promtool", ["check", "metrics"], { input });
  execFileSync("promtool", ["check", "rules", join(root, "docker/alerts.yaml")]);
});

test("a private port takes the admin page and the metrics off the public one", async (t) => {
  const address = await freeAddress();
  const server = await startServer({
    env: { TIPTOE_ADMIN_TOKEN: token, TIPTOE_ADMIN_LISTEN: address },
  });
  t.after(server.stop);
  const headers = { authorization: `Bearer ${token}` };
  for (const path of ["admin", "admin.js", "api/admin/status", "metrics", "readyz"]) {
    assert.equal((await fetch(`http://${address}/${path}`, { headers })).status, 200, path);
  }
  for (const path of ["admin", "api/admin/status", "metrics"]) {
    assert.equal((await fetch(server.url + path, { headers })).status, 404, path);
  }
});

test("a time that was shown survives kill -9, and is in a backup of the running server", async (t) => {
  const dataFolder = mkdtempSync(join(tmpdir(), "tiptoe-kill-"));
  t.after(() => rmSync(dataFolder, { recursive: true }));
  const page = await world.page(t);
  const kills = Number(process.env.TIPTOE_TEST_KILLS ?? 2);
  for (let run = 0; run <= kills; ++run) {
    const server = await startServer({ config: yards, dataFolder });
    try {
      const { entries } = await (await fetch(`${server.url}api/leaderboards/nap`)).json();
      assert.equal(entries.length, run);
      const backup = ["backup", "--data", dataFolder, join(dataFolder, `backup-${run}.db`)];
      assert.match(String(execFileSync(program, backup)), new RegExp(`best times: ${run},`));
      if (run === kills) break;
      // A name holds one place on a board.
      await page.addInitScript((name) => localStorage.setItem("tiptoe.name", name), `Run ${run}`);
      await page.goto(`${server.url}?room=${await createRoom(server, "nap")}`);
      await win(page);
      await page.getByText(/A new best time|Number \d+/).waitFor();
    } finally {
      await server.stop();
    }
  }
});
