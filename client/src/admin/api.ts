// Calls to the admin API. Every URL is relative, since the page may sit under a path prefix.
import { tabMemory } from "../ui/storage";

const patienceMs = 15_000;

export class ApiError extends Error {
  /** `status` is 0 where no answer came. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The token lasts as long as the tab, and is never put in a URL. */
export const session = {
  token: () => tabMemory.get("adminToken"),
  setToken: (token: string) => tabMemory.set("adminToken", token),
  /** In a cluster, the node that the proxy is asked for. */
  node: () => tabMemory.get("adminNode"),
  setNode: (node: string) => tabMemory.set("adminNode", node),
  onRefused: undefined as ((message: string) => void) | undefined,
};

/** A header holds bytes, so a token with accents is sent as its UTF-8. */
function authorization(): string {
  return `Bearer ${String.fromCharCode(...new TextEncoder().encode(session.token()))}`;
}

async function send(
  method: string,
  path: string,
  body?: unknown,
  node = session.node(),
): Promise<Response> {
  const reply = await fetch(`api/admin/${path}`, {
    method,
    headers: {
      authorization: authorization(),
      "content-type": "application/json",
      "x-tiptoe-node": node,
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => {
    throw new ApiError("The server does not answer.", 0);
  });
  if (reply.ok) return reply;
  // A proxy's error page is not JSON.
  const fault: { error?: string } = await reply.json().catch(() => ({}));
  const message = fault.error ?? `The server answered with status ${reply.status}.`;
  if (reply.status === 401 || reply.status === 403) session.onRefused?.(message);
  throw new ApiError(message, reply.status);
}

export async function call<Value>(
  method: string,
  path: string,
  body?: unknown,
  node?: string,
): Promise<Value> {
  return (await send(method, path, body, node)).json();
}

export async function getBytes(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await send("GET", path)).arrayBuffer());
}
