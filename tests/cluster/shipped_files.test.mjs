// The files that ship for systemd, Prometheus, Caddy and Compose, held against the real server.
// None of those four programs runs here.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { root, until } from "../browser/harness.mjs";
import { ask, rigFor } from "./rig.mjs";

const shipped = (name) => readFileSync(join(root, name), "utf8");

test("the unit starts the server again after a cause that passes, and only then", async (t) => {
  const unit = shipped("scripts/debian/tiptoe.service");
  assert.match(unit, /^Restart=on-failure$/m);
  assert.match(unit, /^StartLimitIntervalSec=0$/m);
  const final = /^RestartPreventExitStatus=(.*)$/m.exec(unit)[1].split(" ").map(Number);

  const rig = await rigFor(t);
  async function isRestarted(cause, flags = []) {
    const child = rig.launch("A", ["--redis", rig.redisUrl, ...flags]);
    const status = await child.ended;
    assert.match(child.output, cause);
    return status !== 0 && !final.includes(status);
  }
  assert.ok(await isRestarted(/cannot use Redis/));
  await rig.startRedis();
  const squatter = createServer().listen(rig.portOf("A"), "127.0.0.1").unref();
  await once(squatter, "listening");
  assert.ok(await isRestarted(/already in use/));
  await once(squatter.close(), "close");

  rig.writeConfig("A", "server.json", { threads: "many" });
  assert.ok(!(await isRestarted(/threads/)));
  rig.writeConfig("A", "server.json", {});
  await rig.startNode("A");
});

test("every series that an alert uses is there from the start, and its counters at 0", async (t) => {
  const rig = await rigFor(t);
  await rig.startRedis();
  await rig.startNode("A");
  const lines = async () => (await ask(`${rig.urlOf("A")}metrics`)).body.split("\n");
  const atStart = await lines();

  const rules = [...shipped("docker/alerts.yaml").matchAll(/expr: (.*)/g)].map((rule) => rule[1]);
  const selectors = [...rules.join().matchAll(/\b((?:tiptoe|process)_\w+)(?:{(.*?)})?/g)];
  assert.ok(selectors.length >= rules.length - 1);
  for (const [selector, name, labels = ""] of selectors) {
    // Prometheus adds the job.
    const label = labels.startsWith("job=") ? "" : labels;
    const series = atStart.filter((line) => line.split(/[{ ]/)[0] === name && line.includes(label));
    assert.notEqual(series.length, 0, selector);
    if (name.endsWith("_total")) for (const line of series) assert.match(line, / 0$/);
  }
  assert.ok(atStart.includes('tiptoe_rounds_total{game="nap",outcome="won"} 0'));
  assert.ok(atStart.includes("tiptoe_cluster_connected 1"));
  await until(async () => (await lines()).includes("tiptoe_cluster_nodes 1"), "the first beat");
});

test("Caddy lets an idle connection go before the server does", () => {
  const serverSeconds = /`limits.handshake_seconds` \| `([\d.]+)`/.exec(
    shipped("docs/settings.md"),
  );
  for (const file of ["docker/Caddyfile", "docs/deploying.md"]) {
    const caddySeconds = /keepalive (\d+)s/.exec(shipped(file));
    assert.ok(Number(caddySeconds[1]) < Number(serverSeconds[1]), file);
  }
});

test("Compose gives its proxies IPv6, and they reach the servers from the trusted address", () => {
  const upstreams = { "compose.yaml": /UPSTREAM: tcp4\//, "cluster/compose.yaml": /NODE_A: ipv4@/ };
  for (const [name, upstream] of Object.entries(upstreams)) {
    const file = shipped(`docker/${name}`);
    assert.match(file, /enable_ipv6: true/);
    assert.match(file, upstream);
    assert.equal(/TRUSTED_PROXIES: (\S+)/.exec(file)[1], /ipv4_address: (\S+)/.exec(file)[1]);
  }
});
