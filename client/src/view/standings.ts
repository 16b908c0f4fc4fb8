import type { Snapshot } from "../protocol/snapshot";

/** Whether a round that was won went to others. One that names no winner is everybody's. */
export function isBeaten({ standings, winner }: Snapshot, seat: number): boolean {
  if (standings.some(({ won }) => won)) return !standings.at(seat)?.won;
  return winner !== null && winner !== seat;
}
