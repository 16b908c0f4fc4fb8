import type { Vec3 } from "../world/geometry";
import { nearestOpen, tasksOf, type Task } from "../world/objectives";
import type { Scenery } from "../world/stage";
import type { Frame } from "./frame";

/** The open objective that is nearest to the player whom the picture is about. */
export function taskInFocus(stage: Scenery, frame: Frame): Task | undefined {
  const focus = frame.players.find(({ seat }) => seat === frame.focusSeat);
  return nearestOpen(tasksOf(stage.objectives, frame), focus?.position);
}

/** Where a friend waits for the player whom the picture is about to let them out. */
export function rescuePlace({ players, focusSeat }: Frame): Vec3 | undefined {
  const isFree = players.some(({ seat, caged, out }) => seat === focusSeat && !caged && !out);
  return isFree ? players.find(({ caged }) => caged)?.position : undefined;
}
