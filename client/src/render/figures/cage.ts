import { floorUnder } from "../../world/floor";
import { raised, wayBetween, yawOf, type Vec3 } from "../../world/geometry";
import type { Moment } from "../moment";
import { fullTurn, lerp, smooth } from "../numbers";
import type { Boxes } from "./boxes";
import { cheer, drawFolk } from "./folk";

const height = 3;
const radius = 1.35;
const bars = 12;
const maxChainBlocks = 12;
const loweringSeconds = 1.4;
const wood = 0x7a4f2b;
const brass = 0xe8b23c;
export const ropeColor = 0xf0d9a0;

/** Where the ropes meet, over a cage that still hangs. */
export function cageHook(cage: Vec3, scale: number): Vec3 {
  return raised(cage, (height + 1.1) * scale);
}

function drawBars(boxes: Boxes, opening: number): void {
  for (const yaw of [0, fullTurn / 8]) {
    boxes.joint([0, yaw / 100, 0], { yaw }, () => {
      boxes.box(wood, [0, -0.12, 0], [2.5, 0.24, 2.5]);
      boxes.box(brass, [0, height, 0], [2.4, 0.16, 2.4]);
      boxes.box(wood, [0, height + 0.22, 0], [1.6, 0.3, 1.6]);
    });
  }
  boxes.box(brass, [0, height + 0.6, 0], [0.5, 0.5, 0.5]);
  for (let bar = 0; bar < bars; ++bar) {
    const angle = ((bar + 0.5) / bars) * fullTurn;
    // The bars at the front are the door, and slide up.
    const length = height * (Math.cos(angle) > 0.6 ? 1 - 0.9 * opening : 1);
    const middle = [
      Math.sin(angle) * radius,
      height - length / 2,
      Math.cos(angle) * radius,
    ] as const;
    boxes.box(brass, middle, [0.1, length, 0.1]);
  }
}

/** The hanging cage with the friend in it. `wonSeconds` is negative until the round is won. */
export function drawCage(moment: Moment, cage: Vec3, wonSeconds: number): void {
  const { figures, world, scale, idleSeconds } = moment;
  const floorY = floorUnder(world, raised(cage, -0.5));
  const lowered = smooth(wonSeconds / loweringSeconds);
  const position = { ...cage, y: lerp(cage.y, floorY + 0.25 * scale, lowered) };

  let top = cageHook(cage, scale);
  const isFree = ({ x, y, z }: Vec3) =>
    !world.solidHeight(Math.floor(x), Math.floor(y), Math.floor(z));
  for (let step = 0; step < maxChainBlocks && isFree(top); ++step) top = raised(top, 1);
  figures.place({ position: { x: 0, y: 0, z: 0 } });
  figures.rod(ropeColor, raised(position, (height + 0.6) * scale), top, 0.2 * scale);

  const yawDeg = yawOf(wayBetween(cage, moment.frame.camera.position));
  const sway = 0.035 * Math.sin(idleSeconds * 1.3) * (1 - lowered);
  const freed = smooth(wonSeconds - loweringSeconds);
  const doorYawDeg = yawOf(wayBetween(cage, moment.frame.guards[0]?.position ?? cage));
  figures.place({ position, yawDeg: doorYawDeg, scale, floorY });
  figures.joint([0, height, 0], { roll: sway }, () => {
    figures.joint([0, -height, 0], {}, () => drawBars(figures, smooth(3 * freed)));
  });
  figures.joint(
    [sway * height, -0.25 * freed, 2.6 * freed],
    { yaw: ((doorYawDeg - yawDeg) / 360) * fullTurn },
    () => {
      const arms = [0.3, 2.6 + 0.35 * Math.sin(idleSeconds * 6)] as const;
      const waving = { swing: 0, crouch: 0, lean: 0, hop: 0, arms };
      drawFolk(figures, 0xe8452f, wonSeconds < 0 ? waving : cheer(idleSeconds));
    },
  );
}
