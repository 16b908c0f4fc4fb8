import { emblemsOf } from "../../view/emblems";
import { devicesOf, targetsOf, type Device } from "../../world/devices";
import type { Moment } from "../moment";
import { clamp, smooth } from "../numbers";
import { leafOf } from "../terrain/door_leaf";
import type { Terrain } from "../terrain/terrain";
import type { DeviceLook } from "./device_look";
import { drawDoor } from "./door";
import { labelDevice } from "./labels";
import { drawCheckpoint, drawKey, drawLever, drawLight, drawPlate } from "./switches";
import { drawWire, nearness } from "./wires";

const travelSeconds = 0.35;
const painters = {
  lever: drawLever,
  plate: drawPlate,
  key: drawKey,
  light: drawLight,
  checkpoint: drawCheckpoint,
};

function isShown({ cutaway }: Moment, { kind, position, min }: Device): boolean {
  if (kind === "door" && min.y >= cutaway.topAt(position)) return false;
  return cutaway.shows(position);
}

/** Draws the wires that the player is near, and gives the devices at their ends. */
function drawWires(moment: Moment, all: readonly Device[]): Set<Device> {
  const ends = new Set<Device>();
  for (const source of all.filter(({ kind, active }) => kind !== "key" || !active)) {
    for (const target of targetsOf(source, all)) {
      const [atSource, atTarget] = [source, target].map((end) => nearness(moment, end));
      if (atSource + atTarget === 0) continue;
      const { y } = (atSource >= atTarget ? source : target).position;
      const [{ color }] = emblemsOf(target, all);
      drawWire(moment, source.position, target.position, y, color, Math.max(atSource, atTarget));
      ends.add(source).add(target);
    }
  }
  return ends;
}

/** Draws the devices, and keeps how far each has moved. */
export class DeviceFigures {
  private readonly travels: number[] = [];

  constructor(private readonly terrain: Terrain) {}

  draw(moment: Moment): void {
    const all = devicesOf(moment.stage, moment.frame.devices);
    const wired = drawWires(moment, all);
    for (const device of all) {
      const color = emblemsOf(device, all).at(0)?.color ?? 0xffffff;
      const look = { device, color, travel: this.move(moment, device) };
      const shown = isShown(moment, device);
      if (device.kind === "door") this.drawDoor(moment, look, shown);
      else if (shown) painters[device.kind](moment, look);
      if (shown || wired.has(device)) labelDevice(moment, device, all);
    }
  }

  private move({ frame, elapsedSeconds }: Moment, { kind, index, active, seats }: Device): number {
    const { focusSeat } = frame;
    const isOn = kind === "checkpoint" && focusSeat !== null ? seats.includes(focusSeat) : active;
    const step = ((isOn ? 1 : -1) * elapsedSeconds) / travelSeconds;
    this.travels[index] = clamp((this.travels[index] ?? Number(isOn)) + step, 0, 1);
    return smooth(this.travels[index]);
  }

  private drawDoor(moment: Moment, look: DeviceLook, shown: boolean): void {
    const { device, travel } = look;
    const topY = moment.cutaway.topAt(device.position);
    const leaf = travel < 0.99 && device.min.y < topY ? leafOf(device, travel, topY) : null;
    this.terrain.placeDoor(device, leaf);
    if (shown) drawDoor(moment, look, leaf);
  }
}
