// Where a recording's bytes come from. Both ways throw a ReplayProblem.
import { phrase, serverText, t } from "../language/language";
import { refusalIn } from "../net/api";
import { withPass } from "../net/pass";
import { maxRecordingBytes, ReplayProblem, tooLargeProblem } from "./parts";

const titles: Record<string, string> = {
  expired: phrase("This replay has expired"),
  no_such_replay: phrase("No replay has that link"),
  not_saved: phrase("This round was not saved"),
};

export function downloadUrl(id: string): string {
  return withPass(`api/replays/${encodeURIComponent(id)}`);
}

export async function fetchRecording(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const unreachable = (): never => {
    throw new ReplayProblem(t("The server is out of reach"), t("Check your connection."), true);
  };
  const reply = await fetch(downloadUrl(id)).catch(unreachable);
  if (reply.ok) return new Uint8Array(await reply.arrayBuffer().catch(unreachable));
  const { reason, message } = await refusalIn(reply);
  throw new ReplayProblem(
    t(titles[reason] ?? phrase("The replay cannot be fetched")),
    serverText(message),
    reply.status >= 500,
  );
}

export async function readChosenFile(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxRecordingBytes) throw tooLargeProblem();
  const unreadable = (): never => {
    throw new ReplayProblem(
      t("This file cannot be read"),
      t("It may have been moved, or be a folder."),
    );
  };
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}
