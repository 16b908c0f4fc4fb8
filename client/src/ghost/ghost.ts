// A recorded run to race. The play page loads this, and the reader of recordings, only on demand.
import { t } from "../language/language";
import type { PlayerFrame } from "../render/frame";
import { ReplayProblem } from "../replay/parts";
import { nameAt, readRecording, type Recording } from "../replay/recording";
import { fetchRecording } from "../replay/source";
import { frameAt } from "../view/frames";

export class Ghost {
  constructor(private readonly recording: Recording) {}

  get rulesHash(): string {
    return this.recording.rulesHash;
  }

  /** Its players at a time of the round. They wait at the start, and stay where they ended. */
  playersAt(seconds: number): PlayerFrame[] {
    const { snapshots, game, world } = this.recording;
    const last = snapshots.length - 1;
    const exact = seconds * game.tickRate - 1;
    const place = Math.max(0, Math.min(last, exact));
    const at = Math.floor(place);
    const [before, after] = [snapshots[at], snapshots[Math.min(last, at + 1)]];
    const nameOf = (seat: number) =>
      t("{name}’s ghost", { name: nameAt(this.recording, seat, at + 1) });
    const viewpoint = { timeSeconds: seconds, focusSeat: null, bounds: world.bounds, nameOf };
    const still = exact === place ? {} : { moving: false, working: false };
    return frameAt({ before, after, share: place - at }, viewpoint)
      .players.filter(({ out }) => !out)
      .map((player) => ({ ...player, ...still, seen: false }));
  }
}

/** The ghost, or a line that tells why there is none. */
export async function loadGhost(replay: string, rulesHash: string): Promise<Ghost | string> {
  if (!("DecompressionStream" in globalThis))
    return t("This browser is too old to read recordings.");
  try {
    const ghost = new Ghost(await readRecording(await fetchRecording(replay)));
    return ghost.rulesHash === rulesHash ? ghost : t("That run was played under other rules.");
  } catch (error) {
    if (!(error instanceof ReplayProblem)) throw error;
    return t("That ghost cannot come. {reason}.", { reason: error.title });
  }
}
