// What a player is told at a device.
import { emblemsOf } from "../view/emblems";
import { gapTo, switchesOf, type Device } from "../world/devices";
import type { Vec3 } from "../world/geometry";

function nearest(devices: readonly Device[], feet: Vec3, reach: number): Device | undefined {
  return devices
    .filter((device) => gapTo(device, feet) <= reach)
    .sort((one, other) => gapTo(one, feet) - gapTo(other, feet))[0];
}

/** What the interact control would do here, as in "pull the lever". */
export function deedInReach(all: readonly Device[], feet: Vec3, reach: number): string | null {
  const usable = all.filter(
    ({ kind, active }) => !active && (kind === "lever" || kind === "light"),
  );
  const device = nearest(usable, feet, reach);
  if (!device) return null;
  return device.kind === "lever" ? "pull the lever" : "put out the light";
}

/** What a plate underfoot is doing, or what opens a shut door in reach. */
export function deviceAdvice(all: readonly Device[], feet: Vec3, reach: number): string | null {
  const plates = all.filter(({ kind, active }) => kind === "plate" && active);
  if (nearest(plates, feet, 1)) return "The plate is held down";
  const shut = all.filter(({ kind, active }) => kind === "door" && !active);
  const onThisFloor = shut.filter(({ position }) => Math.abs(position.y - feet.y) <= 1);
  const door = nearest(onThisFloor, feet, reach);
  const switches = door ? switchesOf(door, all) : [];
  if (!door || switches.length === 0) return null;
  if (switches.some(({ kind, active }) => kind === "key" && active)) return null;
  const kinds = [...new Set(switches.map(({ kind }) => kind))].join(" or ");
  return `Shut: find the ${emblemsOf(door, all)[0].colorName} ${kinds}`;
}
