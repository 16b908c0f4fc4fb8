// A real Redis, a real HAProxy with the shipped config, and server processes, all on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, root, until } from "../browser/harness.mjs";
import { yards } from "../browser/playing.mjs";

export const ids = ["A", "B", "C"];
export const password = "sw0rd/f@sh";
export const adminToken = "a-token-for-the-tests";
/** Won by holding interact for a moment, and never lost. */
export const nap = { ...yards["games/nap.json"], objective: { hold_seconds: 0.3 } };

export async function isFree(port) {
  const probe = createServer().listen(port, "127.0.0.1");
  const listening = await once(probe, "listening").catch(() => null);
  return listening !== null && Boolean(await once(probe.close(), "close"));
}

/** The first of `count` free ports. They are below those that outgoing connections are given. */
export function freePorts(count) {
  return until(async () => {
    const first = 20_000 + Math.floor(Math.random() * 10_000);
    const free = await Promise.all(Array.from({ length: count }, (_, at) => isFree(first + at)));
    return free.every(Boolean) && first;
  }, "free ports");
}

/** The status is 0 where nothing answers. */
export async function ask(url, { method = "GET", body, node = "" } = {}) {
  const headers = { authorization: `Bearer ${adminToken}`, "x-tiptoe-node": node };
  try {
    const reply = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const isJson = reply.headers.get("content-type") === "application/json";
    return { status: reply.status, body: await (isJson ? reply.json() : reply.text()) };
  } catch {
    return { status: 0 };
  }
}

export class Rig {
  folder = mkdtempSync(join(tmpdir(), "tiptoe-cluster-"));
  /** By name: "redis", "proxy" or a node's id. */
  processes = {};
  /** All that any node has printed. */
  output = "";

  static async create() {
    const rig = new Rig();
    rig.port = await freePorts(5);
    rig.url = `http://127.0.0.1:${rig.port}/`;
    rig.redisAddress = `127.0.0.1:${rig.port + 4}`;
    rig.redisUrl = `redis://:${encodeURIComponent(password)}@${rig.redisAddress}`;
    for (const id of ids) {
      rig.writeConfig(id, "games/nap.json", nap);
      rig.writeConfig(id, "server.json", { rooms: { countdown_seconds: 0.2, max_players: 4 } });
    }
    process.once("exit", () => rig.close());
    return rig;
  }

  portOf = (id) => this.port + 1 + ids.indexOf(id);
  urlOf = (id) => `http://127.0.0.1:${this.portOf(id)}/`;
  /** A route under /api/, at that node's own address. */
  ask = (id, route, method, body) => ask(`${this.urlOf(id)}api/${route}`, { method, body });

  writeConfig(id, name, content) {
    mkdirSync(join(this.folder, id, "config/games"), { recursive: true });
    writeFileSync(join(this.folder, id, "config", name), JSON.stringify(content));
  }

  run(name, command, args, env = {}) {
    const PATH = `${process.env.PATH}:/usr/sbin`;
    const child = spawn(command, args, { cwd: this.folder, env: { PATH, ...env } });
    child.ended = once(child, "close").then(([status]) => status);
    child.output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        child.output += text;
        if (command === program) this.output += text;
      });
    }
    return (this.processes[name] = child);
  }

  async startRedis() {
    const port = this.port + 4;
    const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", password];
    const child = this.run("redis", "redis-server", flags);
    await until(() => child.output.includes("Ready to accept"), "Redis");
  }

  redis(...words) {
    const env = { PATH: process.env.PATH, REDISCLI_AUTH: password };
    return String(execFileSync("redis-cli", ["-p", this.port + 4, ...words], { env })).trim();
  }

  /** Runs a server on the port and the folders of `id`, and does not wait for it. */
  launch(id, flags) {
    const places = ["--port", this.portOf(id), "--data", `${id}/data`, "--config", `${id}/config`];
    return this.run(id, program, ["serve", ...places, ...flags], {
      TIPTOE_ADMIN_TOKEN: adminToken,
    });
  }

  async startNode(id, flags = ["--redis", this.redisUrl, "--node", id]) {
    const child = this.launch(id, flags);
    await until(async () => {
      assert.equal(child.exitCode, null, child.output);
      return (await ask(`${this.urlOf(id)}healthz`)).status === 200;
    }, `node ${id}`);
  }

  startProxy(maxConnections = 400) {
    const env = { LISTEN: `127.0.0.1:${this.port}` };
    for (const id of ids) env[`NODE_${id}`] = `127.0.0.1:${this.portOf(id)}`;
    this.run(
      "proxy",
      "haproxy",
      ["-n", maxConnections, "-f", join(root, "docker/cluster/haproxy.cfg")],
      env,
    );
  }

  /** Waits until the proxy leads to each of these nodes, and each knows of just these. */
  async settled(live = ids) {
    for (const node of live) {
      await until(async () => {
        const { body } = await ask(`${this.url}api/admin/cluster`, { node });
        const known = body?.nodes?.map((report) => report.node).join();
        return body?.node === node && body.problem === null && known === live.join();
      }, `node ${node} to know of ${live}`);
    }
  }

  async startAll() {
    await this.startRedis();
    await Promise.all(ids.map((id) => this.startNode(id)));
    this.startProxy();
    await this.settled();
  }

  stop(name, signal) {
    this.processes[name].kill(signal);
    return this.processes[name].ended;
  }

  /** Through the proxy, on the node that it chooses or else on `node`. */
  async createRoom(node, body = { game: "nap" }) {
    const reply = await ask(`${this.url}api/rooms`, { method: "POST", body, node });
    assert.equal(reply.status, 201, JSON.stringify(reply.body));
    return reply.body.code;
  }

  close() {
    for (const child of Object.values(this.processes)) child.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function rigFor(t) {
  const rig = await Rig.create();
  t.after(() => rig.close());
  return rig;
}
