// Every address is relative, so it holds the secret that the page's own does.

export class Refusal extends Error {
  constructor(
    message: string,
    /** For the program, such as "outdated". */
    readonly reason = "",
  ) {
    super(message);
  }
}

const gone = "The editor's server does not answer. Start it again, and open its new address.";

export async function post(action: string, query: Record<string, string>, body: object = {}) {
  const reply = await fetch(`edit/${action}?${new URLSearchParams(query)}`, {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new Refusal(gone, "gone")));
  if (reply.ok) return reply;
  const fault: { error?: string; reason?: string } = await reply.json().catch(() => ({}));
  throw new Refusal(
    fault.error ?? `The server answered with status ${reply.status}.`,
    fault.reason,
  );
}

export async function ask<Value>(...request: Parameters<typeof post>): Promise<Value> {
  return (await post(...request)).json();
}

export function isRefusal(error: unknown, reason: string): boolean {
  return error instanceof Refusal && error.reason === reason;
}
