// A dashed line on the floor from a switch to what it works, for a player who is near either.
import { gapTo, type Device } from "../../world/devices";
import { flatDistance, type Vec3 } from "../../world/geometry";
import { playerInFocus } from "../goal";
import type { Moment } from "../moment";
import { clamp, fraction, lerp } from "../numbers";

/** In blocks, for people of the usual size. */
const nearBlocks = 6;
const dashBlocks = 0.9;
const maxDashes = 200;

/** From 0 to 1. */
export function nearness({ frame, scale, cutaway }: Moment, device: Device): number {
  const feet = playerInFocus(frame)?.position;
  if (!feet || !cutaway.shows(device.position)) return 0;
  return clamp(nearBlocks - gapTo(device, feet) / scale, 0, 1);
}

/** It lies at the height `y`, and its dashes run toward `to`. */
export function drawWire(
  moment: Moment,
  from: Vec3,
  to: Vec3,
  y: number,
  color: number,
  alpha: number,
): void {
  const { marks, scale, idleSeconds } = moment;
  const dashes = clamp(Math.round(flatDistance(from, to) / (dashBlocks * scale)), 1, maxDashes);
  const pointAt = (dash: number) => {
    const share = clamp(dash / dashes, 0, 1);
    return { x: lerp(from.x, to.x, share), y, z: lerp(from.z, to.z, share) };
  };
  for (let dash = fraction(idleSeconds) - 1; dash < dashes; ++dash) {
    const [start, end] = [pointAt(dash), pointAt(dash + 0.6)];
    marks.color(0x241a22).stripe(start, end, 0.3 * scale, 0.55 * alpha);
    marks.color(color).stripe(start, end, 0.18 * scale, alpha);
  }
}
