import type { Game, Mirror } from "../protocol/mirror";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";

/** All that is known of a round in play. */
export interface Situation {
  game: Game;
  details: Mirror["stageDetails"];
  room: Packet<"roomState">;
  order: Mirror["roomOrder"];
  set: Mirror["setScores"];
  snapshot: Snapshot;
}
