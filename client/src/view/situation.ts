import type { Mirror } from "../protocol/mirror";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";

/** All that is known of a round in play. */
export interface Situation {
  game: Packet<"startGame">;
  details: Mirror["stageDetails"];
  room: Packet<"roomState">;
  snapshot: Snapshot;
}
