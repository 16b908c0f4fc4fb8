// The port of minigames/night.cpp, for display only.
import type { Packet } from "../protocol/packets";
import { directionOf, flatDistance, wayBetween, type Vec3 } from "./geometry";

export type Night = Omit<Packet<"night">, "type">;

/** A lantern lights only feet that are less than this above or below it. */
export const lanternRise = 3;

function lanternsFor({ lanterns }: Night, floorY: number): Vec3[] {
  return lanterns.filter(({ y }) => Math.abs(y - floorY) < lanternRise);
}

export function isLit(night: Night, feet: Vec3): boolean {
  return lanternsFor(night, feet.y).some((one) => flatDistance(one, feet) <= night.lanternRadius);
}

/** From where to where along a heading sight gets through the dark to a floor: in order, and apart. */
export function visibleStretches(
  night: Night,
  guard: Vec3,
  yawDeg: number,
  floorY: number,
): [number, number][] {
  const way = directionOf(yawDeg);
  const chords: [number, number][] = [];
  for (const lantern of lanternsFor(night, floorY)) {
    const { x, z } = wayBetween(guard, lantern);
    const along = x * way.x + z * way.z;
    const half = Math.sqrt(night.lanternRadius ** 2 - (x * way.z - z * way.x) ** 2);
    if (half > 0) chords.push([along - half, along + half]);
  }
  const stretches: [number, number][] = [[0, night.darkRange]];
  for (const [near, far] of chords.sort(([a], [b]) => a - b)) {
    const last = stretches[stretches.length - 1];
    if (near > last[1]) stretches.push([near, far]);
    else last[1] = Math.max(last[1], far);
  }
  return stretches;
}
