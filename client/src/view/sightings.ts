import type { Snapshot } from "../protocol/snapshot";
import { turnBetween, wayBetween, yawOf, distanceBetween, flatDistance } from "../world/geometry";
import type { SightVerdict } from "../world/sight";
import type { SightSettings } from "../world/stage";
import { playerIn } from "./frames";

export type Sighting = Pick<SightVerdict, "rule" | "distance" | "offsetDeg">;

/**
 * How a player was seen when their meter began to fill. A guard turns to stare, so the catch
 * itself is nearly always dead ahead and teaches nothing. Give it each snapshot and its last answer.
 */
export function firstSighting(
  soFar: Sighting | null,
  snapshot: Snapshot,
  seat: number | null,
  sight: SightSettings,
): Sighting | null {
  const player = playerIn(snapshot, seat);
  if (!player || player.meter === 0) return null;
  const guard = snapshot.guards[player.seenBy ?? -1];
  if (soFar || !guard) return soFar;
  const gap = distanceBetween(guard.position, player.position);
  if (gap < sight.closeRange) return { rule: "close_range", distance: gap, offsetDeg: 0 };
  const offsetDeg = turnBetween(guard.yawDeg, yawOf(wayBetween(guard.position, player.position)));
  return {
    rule: "in_view",
    distance: flatDistance(guard.position, player.position),
    // The wire's rounding can put a player on the cone's edge a hair outside it.
    offsetDeg: Math.min(Math.abs(offsetDeg), sight.fullAngleDeg / 2),
  };
}
