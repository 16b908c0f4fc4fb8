// Starts the real server and a real Chromium for the browser tests.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.TIPTOE_PROGRAM ?? join(root, "build/tiptoe");

/** How long any one wait may take. Software WebGL on a busy machine is slow. */
export const patienceMs = 60_000;

/** Asks until the answer is truthy, and gives that answer. */
export async function until(question, what = String(question)) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const answer = await question();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(50);
  }
}

function writeConfig(folder, files) {
  execFileSync(program, ["init", folder], { stdio: "pipe" });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(folder, name), text);
  }
}

/**
 * Runs `tiptoe serve` on a free port, with an empty data folder unless given one, which `stop` then
 * leaves. `config` maps file names, such as "games/tiny.json", to JSON or text that is written
 * over the shipped config. `url` ends in a slash.
 */
export async function startServer({ config, env = {}, args = [], dataFolder } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tiptoe-browser-"));
  dataFolder ??= join(folder, "data");
  const configFolder = join(folder, "config");
  if (config) writeConfig(configFolder, config);
  const flags = [
    "--port",
    "0",
    "--data",
    dataFolder,
    ...(config ? ["--config", configFolder] : []),
  ];
  const child = spawn(program, ["serve", ...flags, ...args], { env: { ...process.env, ...env } });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));

  const [firstLine] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const origin = /http:\/\/[^\s/]+/.exec(firstLine)?.[0];
  assert.ok(origin, `the server did not start:\n${log}`);
  return {
    url: `${origin}/`,
    child,
    dataFolder,
    configFolder,
    log: () => log,
    async stop() {
      kill();
      await closed;
      process.off("exit", kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The first of a browser's names that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `the browser tests need ${names[0]} on PATH`);
  return found;
}

export function launchBrowser(flags = []) {
  return chromium.launch({
    executablePath: findProgram(
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
    ),
    // Players' browsers have this cache, which Playwright turns off.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: [
      "--enable-bfcache",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Or the page round the canvas goes through the software GPU too, which is far slower.
      "--disable-gpu-compositing",
      "--disable-quic",
      ...flags,
    ],
  });
}

/** Runs in the page. Each frame is still worked out, and only its pixels are left unfilled. */
export function skipPainting() {
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    if (/^(draw(Arrays|Elements)|clear$)/.test(name))
      WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/**
 * A page with storage of its own; `options` are those of Playwright's `newContext`. Given a test's
 * context `t`, it closes with the test, which fails if the page threw, broke its security policy
 * or had a shader that did not compile.
 */
export async function openPage(browser, t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...options });
  context.setDefaultTimeout(patienceMs);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (/Content Security Policy|Shader Error/.test(message.text())) faults.push(message.text());
  });
  t?.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Makes a private room and gives its code. */
export async function createRoom(server, game) {
  const reply = await fetch(`${server.url}api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game }),
  });
  const body = await reply.text();
  assert.equal(reply.status, 201, body);
  return JSON.parse(body).code;
}
