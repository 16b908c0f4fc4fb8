// The one thing that the player is asked to do just now.
import { playerIn } from "../view/frames";
import type { Situation } from "../view/situation";
import { cagedTicks, carriesAcorn } from "../view/stakes";
import { distanceBetween } from "../world/geometry";
import { nearestOpen, tasksOf } from "../world/objectives";
import { gameHas, type ControlNames } from "./control_names";
import { objectiveVerb } from "./words";

export interface Prompt {
  text: string;
  /** From 0 to 1. */
  progress?: number;
  /** It asks for the interact control. */
  interact?: boolean;
}

export function promptFor(
  { game, snapshot, details }: Situation,
  names: ControlNames,
): Prompt | null {
  const { stage } = game;
  const own = playerIn(snapshot, snapshot.seat);
  if (!own || own.out || snapshot.outcome !== "playing") return null;

  const ticksLeft = cagedTicks(snapshot, own.seat);
  if (ticksLeft !== null) {
    const seconds = ticksLeft / game.tickRate;
    const progress = 1 - seconds / details.cageSeconds;
    return { text: `Caged: free in ${Math.max(1, Math.ceil(seconds))} s`, progress };
  }

  const isNear = ({ position }: Pick<typeof own, "position">) =>
    distanceBetween(own.position, position) <= stage.objectiveReach;
  const prisoner = snapshot.players.find(({ seat }) => cagedTicks(snapshot, seat) !== null);
  if (prisoner && isNear(prisoner)) {
    return { text: `Press ${names.interact} to unlock`, interact: true };
  }

  const task = nearestOpen(tasksOf(stage.objectives, snapshot), own.position);
  if (task && gameHas("interact", stage) && (own.working || isNear(task))) {
    const ask = `Hold ${names.interact} to ${objectiveVerb(task.kind)}`;
    return { text: own.working ? "Keep holding…" : ask, progress: task.progress, interact: true };
  }
  if (prisoner) return { text: "Go and open the cage" };
  return carriesAcorn(snapshot) ? { text: `${names.throw} to throw` } : null;
}
