// Where a recording's bytes come from. Both ways throw a ReplayProblem.
import { maxRecordingBytes, ReplayProblem, tooLargeProblem } from "./parts";

const titles: Record<string, string> = {
  expired: "This replay has expired",
  no_such_replay: "No replay has that link",
  not_saved: "This round was not saved",
};

export function downloadUrl(id: string): string {
  return `api/replays/${encodeURIComponent(id)}`;
}

export async function fetchRecording(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const unreachable = (): never => {
    throw new ReplayProblem("The server is out of reach", "Check your connection.", true);
  };
  const reply = await fetch(downloadUrl(id)).catch(unreachable);
  if (reply.ok) return new Uint8Array(await reply.arrayBuffer().catch(unreachable));
  const refusal = (await reply.json().catch(() => ({}))) as { error?: string; reason?: string };
  throw new ReplayProblem(
    titles[refusal.reason ?? ""] ?? "The replay cannot be fetched",
    refusal.error ?? `The server answered with status ${reply.status}.`,
    reply.status >= 500,
  );
}

export async function readChosenFile(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxRecordingBytes) throw tooLargeProblem();
  const unreadable = (): never => {
    throw new ReplayProblem("This file cannot be read", "It may have been moved, or be a folder.");
  };
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}
