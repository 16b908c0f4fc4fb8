// The one thing that the player is asked to do just now.
import { playerIn } from "../view/frames";
import type { Situation } from "../view/situation";
import { cagedTicks, carriesAcorn } from "../view/stakes";
import { devicesOf } from "../world/devices";
import { distanceBetween } from "../world/geometry";
import { nearestOpen, tasksOf } from "../world/objectives";
import type { ControlNames } from "./control_names";
import { deedInReach, deviceAdvice } from "./device_prompt";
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
  const prisoners = snapshot.players.filter(({ seat }) => cagedTicks(snapshot, seat) !== null);
  if (prisoners.some(isNear)) {
    return { text: `Press ${names.interact} to unlock`, interact: true };
  }

  const task = nearestOpen(tasksOf(stage.objectives, snapshot), own.position);
  if (task && stage.objectiveSeconds > 0 && (own.working || isNear(task))) {
    const ask = `Hold ${names.interact} to ${objectiveVerb(task.kind)}`;
    return { text: own.working ? "Keep holding…" : ask, progress: task.progress, interact: true };
  }

  const [devices, reach] = [devicesOf(stage, snapshot.devices), stage.deviceReach ?? 0];
  const deed = deedInReach(devices, own.position, reach);
  if (deed) return { text: `Press ${names.interact} to ${deed}`, interact: true };
  const advice = deviceAdvice(devices, own.position, reach);
  if (advice) return { text: advice };
  if (prisoners.length > 0) return { text: "Go and open the cage" };
  return carriesAcorn(snapshot, details) ? { text: `${names.throw} to throw` } : null;
}
