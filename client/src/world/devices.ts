// Doors and lights, and the levers, plates and keys that work them.
import type { ChangedBlock, DeviceInfo, DeviceStatus } from "../protocol/generated";
import { flatDistance, type Vec3 } from "./geometry";
import type { Scenery, SightSettings } from "./stage";

export type { DeviceInfo, DeviceStatus } from "../protocol/generated";

export interface Device extends DeviceInfo, DeviceStatus {
  index: number;
}

const untouched: DeviceStatus = { active: false, untilTick: 0, seats: [] };

export function devicesOf(
  stage: Pick<Scenery, "devices">,
  states: readonly Partial<DeviceStatus>[],
): Device[] {
  return (stage.devices ?? []).map((info, index) => ({
    ...info,
    ...untouched,
    ...states[index],
    index,
  }));
}

export function doorsOf({ devices = [] }: Pick<Scenery, "devices">): DeviceInfo[] {
  return devices.filter(({ kind }) => kind === "door");
}

/** The changes that fill a door with a block. */
export function doorFilledWith({ min, max }: DeviceInfo, block: number): ChangedBlock[] {
  const cells: ChangedBlock[] = [];
  for (let x = min.x; x <= max.x; ++x) {
    for (let y = min.y; y <= max.y; ++y) {
      for (let z = min.z; z <= max.z; ++z) cells.push({ position: { x, y, z }, block });
    }
  }
  return cells;
}

export function targetsOf({ targets }: Device, all: readonly Device[]): Device[] {
  return targets.flatMap((index) => all[index] ?? []);
}

export function switchesOf({ index }: Device, all: readonly Device[]): Device[] {
  return all.filter(({ targets }) => targets.includes(index));
}

/** Of an open door or a dark light. Null where no time is running. */
export function ticksLeft({ active, untilTick }: DeviceStatus, tick: number): number | null {
  return active && untilTick > 0 ? Math.max(0, untilTick - tick) : null;
}

/** To the nearest point of a door, and to the middle of anything else's base. */
export function gapTo({ kind, position, min, max }: DeviceInfo, feet: Vec3): number {
  if (kind !== "door") return Math.hypot(flatDistance(position, feet), position.y - feet.y);
  const along = (axis: keyof Vec3) =>
    Math.max(0, min[axis] - feet[axis], feet[axis] - max[axis] - 1);
  return Math.hypot(along("x"), along("y"), along("z"));
}

/** The lights that burn are lanterns like the rest. */
export function sightWithLights(sight: SightSettings, devices: readonly Device[]): SightSettings {
  const { night } = sight;
  if (!night) return sight;
  const burning = devices.filter(({ kind, active }) => kind === "light" && !active);
  const lanterns = [...night.lanterns, ...burning.map(({ position }) => position)];
  return { ...sight, night: { ...night, lanterns } };
}
