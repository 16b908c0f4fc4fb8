import type { Vec3 } from "../../world/geometry";
import type { Moment } from "../moment";
import { blend } from "../numbers";
import { glowing } from "./boxes";

const iron = 0x39323c;
const flame = 0xffe9a0;
const coldGlass = 0x4d5468;
const halo = 0xffc860;
const haloLayers = 4;
/** So that it fits under a ceiling. */
const indoorSize = 0.58;

const poleHeight = 4.6;

export function lanternHeightAt({ scale, cutaway }: Moment, position: Vec3): number {
  return poleHeight * scale * (cutaway.isIndoors(position) ? indoorSize : 1);
}

/** A lamp on a crook, whose light hangs right over the lantern's place. */
export function drawLantern(
  moment: Moment,
  position: Vec3,
  index: number,
  { brightness = 1, trim = iron } = {},
): void {
  const { figures, marks, idleSeconds } = moment;
  const scale = lanternHeightAt(moment, position) / poleHeight;
  const cap = trim === iron ? iron : trim + glowing;
  figures.place({ position, scale, yawDeg: 90 * index });
  figures.box(iron, [0.9, poleHeight / 2, 0], [0.22, poleHeight, 0.22]);
  figures.box(iron, [0.4, 4.55, 0], [1.2, 0.18, 0.18]);
  figures.box(cap, [0, 4.15, 0], [1, 0.2, 1]);
  figures.box(iron, [0, 4.35, 0], [0.4, 0.3, 0.4]);
  figures.box(blend(coldGlass, flame, brightness) + glowing, [0, 3.55, 0], [0.8, 1, 0.8]);
  figures.box(cap, [0, 3, 0], [0.9, 0.12, 0.9]);

  const middle = figures.locate([0, 3.55, 0]);
  const flicker = 1 + 0.05 * Math.sin(idleSeconds * 5 + index * 2);
  for (let layer = 1; layer <= haloLayers; ++layer) {
    marks.color(halo).disc(middle, (0.5 + 0.35 * layer) * scale * flicker, 0.13 * brightness);
  }
}

export function drawLanterns(moment: Moment, lanterns: readonly Vec3[]): void {
  lanterns.forEach((position, index) => {
    if (moment.cutaway.shows(position)) drawLantern(moment, position, index);
  });
}
