// The devices that stand on the floor.
import { glowing } from "../figures/boxes";
import { drawLantern } from "../figures/lanterns";
import { drawFloatingKey } from "../figures/props";
import { blend, lerp } from "../numbers";
import { iron, stone, type DrawDevice } from "./device_look";

const flagColor = 0x6fe07a;
const limpFlagColor = 0xd8d2c4;

export const drawLever: DrawDevice = (
  { figures, scale },
  { device: { position }, color, travel },
) => {
  figures.place({ position, scale, floorY: position.y, outlined: true });
  figures.box(stone, [0, 0.12, 0], [0.95, 0.24, 0.7]);
  figures.box(color, [0, 0.36, 0], [0.62, 0.3, 0.5]);
  figures.box(iron, [0, 0.5, 0], [0.5, 0.06, 0.18]);
  figures.joint([0, 0.36, 0], { roll: lerp(0.65, -0.9, travel) }, () => {
    figures.box(0xd9c9a8, [0, 0.5, 0], [0.13, 1, 0.13]);
    figures.lump(glowing + color, [0, 1.08, 0], [0.4, 0.4, 0.4], 0.05);
  });
};

/** It is one block wide in any map, as the rule has it. */
export const drawPlate: DrawDevice = (
  { figures, marks },
  { device: { position }, color, travel },
) => {
  figures.place({ position });
  figures.box(iron, [0, 0.02, 0], [1.16, 0.06, 1.16]);
  const height = lerp(0.2, 0.07, travel);
  figures.box(color + (travel > 0.5 ? glowing : 0), [0, height / 2, 0], [0.94, height, 0.94]);
  figures.box(blend(color, iron, 0.45), [0, height, 0], [0.5, 0.03, 0.5]);
  marks.color(color).ring(position, 1.2, 0.2, 0.9 * travel);
};

export const drawKey: DrawDevice = (moment, { device: { position }, color, travel }) => {
  drawFloatingKey(moment, position, color, travel);
  const { marks, scale } = moment;
  marks.color(color).ring(position, 0.8 * scale, 0.14 * scale, 0.9 * (1 - travel));
};

export const drawLight: DrawDevice = (moment, { device: { position, index }, color, travel }) => {
  drawLantern(moment, position, index, { brightness: 1 - travel, trim: color });
};

/** Its flag is up where the followed player would be sent back to. */
export const drawCheckpoint: DrawDevice = (moment, { device: { position }, travel }) => {
  const { figures, marks, scale, idleSeconds } = moment;
  const color = blend(limpFlagColor, flagColor, travel);
  marks.color(color).ring(position, 0.9 * scale, 0.14 * scale, 0.85);
  // Off the middle, where a player who is sent back stands.
  const foot = { x: position.x - 0.4 * scale, y: position.y, z: position.z - 0.4 * scale };
  figures.place({ position: foot, scale, floorY: position.y, outlined: true });
  figures.box(stone, [0, 0.08, 0], [0.4, 0.16, 0.4]);
  figures.box(0x7a4f2b, [0, 1.2, 0], [0.11, 2.4, 0.11]);
  figures.box(0xf2c540, [0, 2.45, 0], [0.2, 0.2, 0.2]);
  const flutter = 0.25 * travel * Math.sin(idleSeconds * 5);
  // It leans back, so that a camera above sees its face.
  figures.joint([0, lerp(0.7, 2, travel), 0], { yaw: flutter, pitch: -0.6 }, () => {
    figures.box(color, [0.3, 0, 0], [0.5, 0.66, 0.06]);
    figures.box(color, [0.75, 0, 0], [0.4, 0.36, 0.06]);
  });
};
