import type { Mirror } from "../protocol/mirror";
import type { Member, Packet } from "../protocol/packets";

/** Who is in the room and how they stand, as one of them sees it. */
export interface Company {
  room: Packet<"roomState">;
  order: Mirror["roomOrder"];
  set: Mirror["setScores"];
  own: Member | undefined;
}

export function isBot({ order }: Company, { id }: Member): boolean {
  return order.bots.includes(id);
}

/** The people whom a round would wait for. */
export function playersIn(company: Company): Member[] {
  return company.room.members.filter(
    (member) => member.seat !== null && member.connected && !isBot(company, member),
  );
}

/** On the results, a vote for a rematch says so too. */
export function isReady({ order }: Company, { id, wantsRematch }: Member): boolean {
  return wantsRematch || order.ready.includes(id);
}

export function keepsOrder({ room, order, own }: Company): boolean {
  return !room.isPublic && order.event === "" && room.host === own?.id;
}

/** In the set, if one is being played and they have a part in it. */
export function pointsOf({ set }: Company, member: Member | undefined): number | undefined {
  return set.scores.find((score) => score.member === member?.id)?.points;
}
