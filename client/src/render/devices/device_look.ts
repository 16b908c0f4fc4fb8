import type { Device } from "../../world/devices";
import type { Moment } from "../moment";

/** How one device is to be drawn on this frame. */
export interface DeviceLook {
  device: Device;
  /** Of its first emblem. */
  color: number;
  /** From 0 to 1 as it becomes active, and back. */
  travel: number;
}

export type DrawDevice = (moment: Moment, look: DeviceLook) => void;

export const iron = 0x3d3a48;
export const stone = 0x8d8a92;
