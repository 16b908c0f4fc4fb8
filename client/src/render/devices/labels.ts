// The badge over a device: its emblems, and the time that it has left.
import { emblemsOf } from "../../view/emblems";
import { ticksLeft, type Device } from "../../world/devices";
import { raised } from "../../world/geometry";
import { lanternHeightAt } from "../figures/lanterns";
import { playerInFocus } from "../goal";
import type { Moment } from "../moment";
import { clamp } from "../numbers";
import type { Badge } from "../overlay/badges";
import { emblemBadge } from "../overlay/emblem_badge";
import { badgeAcrossFloors } from "../overlay/floor_badges";
import { contains, type ScreenPoint } from "../shot";
import { doorwayOf } from "../terrain/door_leaf";

const maxEmblems = 4;
/** In blocks, for people of the usual size. */
const heights = { lever: 1.7, plate: 0.3, key: 2, checkpoint: 0 };
/** From above, a thing reaches farther up the screen than the point over its middle. */
const clearanceBlocks = 0.5;

function topOf(moment: Moment, device: Device): ScreenPoint {
  const { overlay, cutaway, scale } = moment;
  const { kind, position } = device;
  if (kind !== "door") {
    const height = kind === "light" ? lanternHeightAt(moment, position) : heights[kind] * scale;
    const top = overlay.shot.project(raised(position, height));
    return { ...top, y: top.y - clearanceBlocks * scale * overlay.shot.pixelsPerBlock(top.depth) };
  }
  const { from, to } = doorwayOf(device);
  const y = cutaway.isAbove(position) ? to.y : Math.min(to.y, cutaway.topAt(position));
  const ends = [from, to].map((corner) => overlay.shot.project({ ...corner, y }).y);
  return { ...overlay.shot.project({ ...position, y }), y: Math.min(...ends) - 2 };
}

function hidesPlayer(
  { overlay, frame, stage }: Moment,
  at: ScreenPoint,
  badge: Badge,
  size: number,
): boolean {
  const feet = playerInFocus(frame)?.position;
  if (!feet) return false;
  const [half, top] = [(badge.width * size) / 2, at.y - badge.height * size];
  const chest = overlay.shot.project(raised(feet, stage.player.chestHeight));
  return contains({ left: at.x - half, right: at.x + half, top, bottom: at.y }, chest);
}

export function labelDevice(moment: Moment, device: Device, all: readonly Device[]): void {
  const { overlay, cutaway, frame, tickRate, scale } = moment;
  const { kind, position, active } = device;
  const emblems = emblemsOf(device, all).slice(0, maxEmblems);
  if (emblems.length === 0 || (kind === "key" && active)) return;
  const ticks = ticksLeft(device, frame.tick);
  const note = ticks === null ? "" : `${Math.ceil(ticks / tickRate)} s`;
  const badge = emblemBadge(emblems, kind === "door" || kind === "key" ? kind : "other", note);
  const at = topOf(moment, device);
  const size = clamp((overlay.shot.pixelsPerBlock(at.depth) * scale) / 18, 0.65, 1);
  const alpha = hidesPlayer(moment, at, badge, size) ? 0.3 : active && ticks === null ? 0.55 : 1;
  const style = { scale: ticks === null ? size : Math.max(size, 0.85), alpha };
  overlay.put(badgeAcrossFloors(badge, position, cutaway), at, style);
}
