// A reverse proxy on loopback that can add a path prefix, delay the socket, and cut it.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

function relay(from, to, delayMs) {
  let inOrder = Promise.resolve();
  const later = (action) => {
    const due = sleep(delayMs());
    inOrder = inOrder.then(() => due).then(action);
  };
  from.setNoDelay(true);
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.destroy()));
  from.on("error", () => from.destroy());
}

/** Closes with the test `t`. `delayMs` is asked for each piece of a socket's traffic, each way. */
export async function startProxy(
  t,
  server,
  { prefix = "/", delayMs = () => 0, passesSockets = true } = {},
) {
  const { hostname: host, port } = new URL(server.url);
  const inner = (url) => (url.startsWith(prefix) ? url.slice(prefix.length - 1) : "/outside");
  const sockets = new Set();
  const proxy = createServer((asked, reply) => {
    const { method, headers } = asked;
    const forwarded = request({ host, port, method, headers, path: inner(asked.url) }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(forwarded).on("error", () => reply.destroy());
  });
  proxy.on("upgrade", ({ url, headers }, browser) => {
    if (!passesSockets) return browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const upstream = connect(port, host);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    relay(browser, upstream, delayMs);
    relay(upstream, browser, delayMs);
    sockets.add(browser).add(upstream);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const cut = () => sockets.forEach((socket) => socket.destroy());
  const stop = () => {
    proxy.close();
    proxy.closeAllConnections();
    cut();
  };
  t.after(stop);
  return { url: `http://127.0.0.1:${proxy.address().port}${prefix}`, cut, stop };
}
