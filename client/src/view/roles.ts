import type { Snapshot } from "../protocol/snapshot";
import type { Role, Stage } from "../world/stage";

type Cast = Pick<Stage, "roles">;

/** Among a stage's roles, the seeker's. */
export const leadRole = 1;

/** Undefined in a game without roles. */
export function roleOf(
  { roles }: Cast,
  { standings }: Pick<Snapshot, "standings">,
  seat: number | null,
): Role | undefined {
  const standing = seat === null ? undefined : standings.at(seat);
  return standing && roles?.at(standing.role);
}

/** The stage as one who plays `role` has it. */
export function inRole(stage: Stage, role: Role | undefined): Stage {
  if (!role) return stage;
  const { goal, hints, meterLabel, player, framing } = role;
  return { ...stage, goal, hints, meterLabel, player, framing, role };
}

/** Whether a seat plays against this client, which then knows only so much of it. */
export function isRival({ standings, seat, focus, outcome }: Snapshot, other: number): boolean {
  const own = standings.at(seat ?? focus ?? other);
  return outcome === "playing" && own?.role !== standings.at(other)?.role;
}

/**
 * With the disguised players who are about to appear. A block goes as soon as the news of it comes,
 * while players are shown a little late, so a hider who walks off would blink.
 */
export function withArrivals(snapshot: Snapshot, coming: readonly Snapshot[]): Snapshot {
  let { players, standings } = snapshot;
  for (const later of coming) {
    for (const player of later.players) {
      const standing = later.standings.at(player.seat);
      if (!standing?.disguise || players.some(({ seat }) => seat === player.seat)) continue;
      players = [...players, player];
      standings = standings.map((one, seat) => (seat === player.seat ? standing : one));
    }
  }
  return players === snapshot.players ? snapshot : { ...snapshot, players, standings };
}
