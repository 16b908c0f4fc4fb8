// What a player is told at a device.
import { listText, phrase, t } from "../language/language";
import { emblemsOf } from "../view/emblems";
import { gapTo, switchesOf, type Device } from "../world/devices";
import type { Vec3 } from "../world/geometry";

const switchWords: Partial<Record<Device["kind"], string>> = {
  lever: phrase("lever"),
  plate: phrase("plate"),
  key: phrase("key"),
};

function nearest(devices: readonly Device[], feet: Vec3, reach: number): Device | undefined {
  return devices
    .filter((device) => gapTo(device, feet) <= reach)
    .sort((one, other) => gapTo(one, feet) - gapTo(other, feet))[0];
}

/** What `control`, which interacts, would do here. */
export function deedInReach(
  all: readonly Device[],
  feet: Vec3,
  reach: number,
  control: string,
): string | null {
  const usable = all.filter(
    ({ kind, active }) => !active && (kind === "lever" || kind === "light"),
  );
  const device = nearest(usable, feet, reach);
  if (!device) return null;
  return device.kind === "lever"
    ? t("Press {control} to pull the lever", { control })
    : t("Press {control} to put out the light", { control });
}

/** What a plate underfoot is doing, or what opens a shut door in reach. */
export function deviceAdvice(all: readonly Device[], feet: Vec3, reach: number): string | null {
  const plates = all.filter(({ kind, active }) => kind === "plate" && active);
  if (nearest(plates, feet, 1)) return t("The plate is held down");
  const shut = all.filter(({ kind, active }) => kind === "door" && !active);
  const onThisFloor = shut.filter(({ position }) => Math.abs(position.y - feet.y) <= 1);
  const door = nearest(onThisFloor, feet, reach);
  const switches = door ? switchesOf(door, all) : [];
  if (!door || switches.length === 0) return null;
  if (switches.some(({ kind, active }) => kind === "key" && active)) return null;
  const kinds = new Set(switches.map(({ kind }) => t(switchWords[kind] ?? kind)));
  const color = t(emblemsOf(door, all)[0].colorName);
  return t("Shut: find the {color} {switches}", { color, switches: listText([...kinds], "or") });
}
