// What a snapshot means for one player, where a game has cages and acorns.
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";

interface Throwing {
  throwRange?: number;
}

/** The ticks for which a seat is still caged, at most. Null for a player who is free. */
export function cagedTicks({ stakes, tick }: Snapshot, seat: number | null): number | null {
  const cage = stakes?.caged.find((caged) => caged.seat === seat);
  return cage ? Math.max(0, cage.untilTick - tick) : null;
}

/** Any other thing only goes where a script puts it. */
export function isThrowable({ model }: { model: string }, { throwRange = 0 }: Throwing): boolean {
  return model === "acorn" && throwRange > 0;
}

/** Whether this client's player has an acorn, and a free hand to throw it. */
export function carriesAcorn(snapshot: Snapshot, game: Throwing): boolean {
  const { things, seat } = snapshot;
  const carries = things.some(
    (thing) => thing.state === "carried" && thing.holder === seat && isThrowable(thing, game),
  );
  return carries && cagedTicks(snapshot, seat) === null;
}

/** As the server judges it: a player alone in the seats, or the host of a private room. */
export function mayRestart(room: Packet<"roomState">, ownId: number | undefined): boolean {
  const isAlone = room.members.filter(({ seat }) => seat !== null).length === 1;
  return room.host === ownId && (isAlone || !room.isPublic);
}
