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
