// What a snapshot means for one player, where a game has cages and acorns.
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";

/** The ticks for which a seat is still caged, at most. Null for a player who is free. */
export function cagedTicks({ stakes, tick }: Snapshot, seat: number | null): number | null {
  const cage = stakes?.caged.find((caged) => caged.seat === seat);
  return cage ? Math.max(0, cage.untilTick - tick) : null;
}

/** Whether this client's player has an acorn, and a free hand to throw it. */
export function carriesAcorn(snapshot: Snapshot): boolean {
  const { things, seat } = snapshot;
  const carries = things.some(({ state, holder }) => state === "carried" && holder === seat);
  return carries && cagedTicks(snapshot, seat) === null;
}

/** As the server judges it: a player alone in the seats, or the host of a private room. */
export function mayRestart(room: Packet<"roomState">, ownId: number | undefined): boolean {
  const isAlone = room.members.filter(({ seat }) => seat !== null).length === 1;
  return room.host === ownId && (isAlone || !room.isPublic);
}
