import { distanceBetween, type Vec3 } from "../world/geometry";
import { nearestOpen, tasksOf, type Task } from "../world/objectives";
import type { Scenery } from "../world/stage";
import type { Frame, PlayerFrame } from "./frame";

/** The player whom the picture is about. */
export function playerInFocus({ players, focusSeat }: Frame): PlayerFrame | undefined {
  return players.find(({ seat }) => seat === focusSeat);
}

/** As they are drawn. */
export function heightOf({ player, roles }: Scenery, { role = 0, disguise }: PlayerFrame): number {
  return disguise ? 1 : (roles?.at(role)?.player ?? player).height;
}

/** The open objective that is nearest to the player whom the picture is about. */
export function taskInFocus(stage: Scenery, frame: Frame): Task | undefined {
  return nearestOpen(tasksOf(stage.objectives, frame), playerInFocus(frame)?.position);
}

/** Where the nearest friend waits for the player whom the picture is about to let them out. */
export function rescuePlace(frame: Frame): Vec3 | undefined {
  const focus = playerInFocus(frame);
  if (!focus || focus.caged || focus.out) return undefined;
  const gap = (place: Vec3) => distanceBetween(focus.position, place);
  return cagePlaces(frame).sort((one, other) => gap(one) - gap(other))[0];
}

/** Those who are caged on one spot share a cage. */
export function cagePlaces({ players }: Frame): Vec3[] {
  const places = players.filter(({ caged }) => caged).map(({ position }) => position);
  return places.filter((place, at) =>
    places.slice(0, at).every((earlier) => distanceBetween(earlier, place) > 0.5),
  );
}

/** Whom roofs and tall terrain make way for. A script's player who is out may be anywhere. */
export function playerToUncover(stage: Scenery, frame: Frame): PlayerFrame | undefined {
  const focus = playerInFocus(frame);
  return stage.script && focus?.out ? frame.players.find(({ out }) => !out) : focus;
}
