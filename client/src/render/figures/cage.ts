import { floorUnder } from "../../world/floor";
import { raised, wayBetween, yawOf, type Vec3 } from "../../world/geometry";
import type { Moment } from "../moment";
import { fullTurn, lerp, smooth } from "../numbers";
import type { Boxes } from "./boxes";
import { cheer, drawFolk } from "./folk";

const height = 3;
const radius = 1.45;
const eaves = 2.5;
const bars = 8;
const maxChainBlocks = 12;
const loweringSeconds = 1.4;
const friendColor = 0xe8452f;
const wood = 0x7a4f2b;
const brass = 0xe8b23c;
const iron = 0x4a5266;
export const ropeColor = 0xf0d9a0;

/** Where the ropes meet, over a cage that still hangs. */
export function cageHook(cage: Vec3, scale: number): Vec3 {
  return raised(cage, (height + 1.1) * scale);
}

/** Open above, because the camera looks down into it. */
function drawBars(boxes: Boxes, opening: number, metal = brass): void {
  boxes.box(metal, [0, height + 0.6, 0], [0.45, 0.45, 0.45]);
  boxes.box(wood, [0, -0.14, 0], [2.3, 0.26, 2.3]);
  for (let bar = 0; bar < bars; ++bar) {
    const yaw = ((bar + 0.5) / bars) * fullTurn;
    // The two bars at the front are the door, and slide up.
    const length = eaves * (Math.cos(yaw) > 0.8 ? 1 - 0.9 * opening : 1);
    boxes.joint([0, 0, 0], { yaw }, () => {
      boxes.box(metal, [0, eaves - length / 2, radius], [0.11, length, 0.11]);
      boxes.rod(metal, { x: 0, y: eaves, z: radius }, { x: 0, y: height + 0.5, z: 0.15 }, 0.1);
      boxes.box(metal, [0, eaves, radius], [1.25, 0.12, 0.12]);
      boxes.box(wood, [0, -0.1, radius - 0.2], [1.3, 0.3, 0.6]);
    });
  }
}

function drawChain({ figures, world, scale }: Moment, from: Vec3, hook: Vec3): void {
  const isFree = ({ x, y, z }: Vec3) =>
    !world.solidHeight(Math.floor(x), Math.floor(y), Math.floor(z));
  let top = hook;
  for (let step = 0; step < maxChainBlocks && isFree(top); ++step) top = raised(top, 1);
  figures.place({ position: { x: 0, y: 0, z: 0 } });
  figures.rod(ropeColor, from, top, 0.2 * scale);
}

/** The small cage round a player who was caught. */
export function drawPlayerCage({ figures, scale }: Moment, position: Vec3): void {
  figures.place({
    position: raised(position, 0.1 * scale),
    scale: 0.8 * scale,
    floorY: position.y,
  });
  drawBars(figures, 0, iron);
}

/** The hanging cage with the friend in it. `wonSeconds` is negative until the round is won. */
export function drawCage(moment: Moment, cage: Vec3, wonSeconds: number): void {
  const { figures, world, scale, idleSeconds, frame } = moment;
  const floorY = floorUnder(world, raised(cage, -0.5));
  const lowered = smooth(wonSeconds / loweringSeconds);
  const freed = smooth(wonSeconds - loweringSeconds);
  const position = { ...cage, y: lerp(cage.y, floorY + 0.25 * scale, lowered) };
  drawChain(moment, raised(position, (height + 0.6) * scale), cageHook(cage, scale));

  const yawDeg = yawOf(wayBetween(cage, frame.camera.position));
  const roll = 0.035 * Math.sin(idleSeconds * 1.3) * (1 - lowered);
  const arms = [0.3, 2.6 + 0.35 * Math.sin(idleSeconds * 6)] as const;
  const pose =
    wonSeconds < 0 ? { swing: 0, crouch: 0, lean: -0.2, hop: 0, arms } : cheer(idleSeconds);
  figures.place({ position, scale, floorY });
  figures.joint([0, height, 0], { roll }, () => {
    figures.joint([0, -height, 0], {}, () => drawBars(figures, smooth(3 * freed)));
  });
  const friend = figures.locate([roll * height, -0.25 * freed, 2.6 * freed]);
  figures.place({ position: friend, yawDeg, scale, floorY, outlined: true });
  drawFolk(figures, friendColor, pose);
}
