// What each kind of objective looks like.
import { floorUnder } from "../../world/floor";
import { flatDistance, raised, wayBetween, yawOf, type Vec3 } from "../../world/geometry";
import type { ObjectiveKind } from "../../world/stage";
import type { Moment } from "../moment";
import { clamp, fullTurn, lerp, smooth } from "../numbers";
import { bothSides, glowing } from "./boxes";
import { cageHook, ropeColor } from "./cage";

export interface PropState {
  position: Vec3;
  active: boolean;
  /** From 0 to 1. */
  progress: number;
  /** Negative until it is done. */
  doneSeconds: number;
}

const gold = 0xffcf3d;
const steel = 0x7d8ba0;
const ropeSegments = 20;

function drawLine(moment: Moment, state: PropState, hook: Vec3): void {
  const { position, active, progress, doneSeconds } = state;
  const { figures, scale, world } = moment;
  const knot = raised(position, 1.15 * scale);
  const sag = Math.min(flatDistance(knot, hook) * 0.02, Math.abs(hook.y - knot.y) * 0.2);
  const shiver = active && progress > 0 ? 0.12 * scale : 0;
  const pointAt = (share: number): Vec3 => {
    const bow = 4 * share * (1 - share);
    const y =
      lerp(knot.y, hook.y, share) - bow * (sag + shiver * Math.sin(moment.idleSeconds * 25));
    const taut = { x: lerp(knot.x, hook.x, share), y, z: lerp(knot.z, hook.z, share) };
    if (doneSeconds < 0 || share === 1) return taut;
    // The slack runs from the stake to the cage.
    const fall = clamp((doneSeconds - 0.7 * share) / 0.7, 0, 1) ** 2;
    const snake = Math.sin(share * 40) * 0.7 * scale * fall * bow;
    const slack = { x: taut.x + snake, y, z: taut.z - snake };
    const restY = floorUnder(world, { ...slack, y: Math.min(y, position.y + 2.5 * scale) });
    return { ...slack, y: lerp(y, restY + 0.05 * scale, fall) };
  };
  figures.place({ position: { x: 0, y: 0, z: 0 } });
  const color = active ? glowing + 0xffe08a : 0xd2b078;
  const segments = doneSeconds >= 0 && moment.frame.won ? ropeSegments - 1 : ropeSegments;
  let from = pointAt(0);
  for (let segment = 1; segment <= segments; ++segment) {
    const to = pointAt(segment / ropeSegments);
    figures.rod(color, from, to, (active ? 0.11 : 0.08) * scale);
    from = to;
  }
}

function drawRope(moment: Moment, state: PropState): void {
  const { figures, scale, stage, idleSeconds } = moment;
  const { position, active, progress, doneSeconds } = state;
  const yawDeg = yawOf(wayBetween(position, stage.cage ?? position));
  figures.place({ position, yawDeg, scale, floorY: position.y });
  figures.box(0x6e4a2c, [0, 0.06, 0], [0.9, 0.14, 0.9]);
  figures.joint([0, 0, 0], { pitch: -0.12 - 0.4 * smooth(doneSeconds * 2) }, () => {
    figures.box(0x9a6a3a, [0, 0.8, 0], [0.36, 1.7, 0.36]);
    figures.box(0xd9b27a, [0, 1.68, 0], [0.48, 0.16, 0.48]);
    if (doneSeconds >= 0) return;
    const coils = Math.ceil(3 * (1 - (active ? progress : 0)));
    for (let coil = 0; coil < coils; ++coil) {
      figures.box(ropeColor, [0, 1.15 - coil * 0.2, 0], [0.58, 0.15, 0.58]);
    }
    figures.joint([0, 1.45, -0.18], { yaw: 0.4 * Math.sin(idleSeconds * 4 + position.x) }, () => {
      figures.box(0xe8452f, [0, 0, -0.35], [0.06, 0.26, 0.7]);
    });
  });
  if (stage.cage) drawLine(moment, state, cageHook(stage.cage, scale));
}

/** It rises and shrinks away as `taken` goes from 0 to 1. */
export function drawFloatingKey(
  { figures, scale, idleSeconds }: Moment,
  position: Vec3,
  color: number,
  taken: number,
): void {
  if (taken === 1) return;
  figures.place({ position, scale, floorY: position.y, outlined: true });
  const y = 1 + 0.1 * Math.sin(idleSeconds * 2.5) + 2 * taken;
  // It leans back and only sways, so that a camera above never sees it edge on.
  const turn = {
    yaw: 0.5 * Math.sin(idleSeconds * 1.6),
    pitch: -0.9,
    roll: 0.9,
    scale: 1.3 * (1 - taken),
  };
  figures.joint([0, y, 0], turn, () => {
    bothSides((side) => {
      figures.box(color, [side * 0.26, 0.5, 0], [0.16, 0.5, 0.18]);
      figures.box(color, [0, 0.5 + side * 0.26, 0], [0.5, 0.16, 0.17]);
      figures.box(color, [0.2, -0.5 + side * 0.14, 0], [0.3, 0.14, 0.15]);
    });
    figures.box(color, [0, -0.26, 0], [0.16, 0.95, 0.16]);
  });
}

function drawKey(moment: Moment, { position, doneSeconds }: PropState): void {
  drawFloatingKey(moment, position, gold, smooth(doneSeconds * 2));
}

function drawVault(moment: Moment, { position, doneSeconds }: PropState): void {
  const { figures, scale } = moment;
  const yawDeg = Math.round(yawOf(wayBetween(position, moment.frame.camera.position)) / 180) * 180;
  figures.place({ position, yawDeg, scale, floorY: position.y });
  figures.lump(0x46506b, [0, 1.1, -0.25], [2.1, 2.2, 1.3], 0.08);
  bothSides((side) => figures.box(gold, [side * 0.6, 2.18, -0.25], [0.16, 0.1, 1.2]));
  figures.box(0x1c1c2a, [0, 1.1, 0.38], [1.45, 1.45, 0.06]);
  for (const [x, y] of [
    [-0.4, 0.55],
    [0, 0.55],
    [0.4, 0.55],
    [-0.2, 0.8],
    [0.2, 0.8],
    [0, 1.05],
  ]) {
    figures.box(glowing + gold, [x, y, 0.4], [0.35, 0.21, 0.1]);
  }
  figures.joint([-0.85, 1.1, 0.5], { yaw: -1.9 * smooth(doneSeconds - 0.3) }, () => {
    figures.lump(steel, [0.85, 0, 0], [1.8, 1.8, 0.34], 0.12);
    bothSides((side) => figures.box(gold, [0, side * 0.5, 0.08], [0.24, 0.26, 0.26]));
    for (let spoke = 0; spoke < 3; ++spoke) {
      const roll = (spoke / 6 + smooth(doneSeconds * 2) / 2) * fullTurn;
      figures.joint([0.85, 0, 0.24], { roll }, () =>
        figures.box(gold, [0, 0, 0], [1.1, 0.12, 0.12]),
      );
    }
    figures.box(0xe8452f, [0.85, 0, 0.28], [0.26, 0.26, 0.16]);
  });
}

/** A chequered ring at the edge of reach. */
function drawFinish({ marks, stage, scale }: Moment, { position }: PropState): void {
  const width = Math.min(0.5 * scale, stage.objectiveReach / 4);
  const squares = 2 * clamp(Math.round((stage.objectiveReach * Math.PI) / width), 6, 120);
  for (let square = 0; square < squares; ++square) {
    for (const row of [0, 1]) {
      marks.color((square + row) % 2 ? 0x2a2a33 : 0xffffff);
      const radius = stage.objectiveReach - row * width;
      marks.ring(position, radius, width, 0.92, square / squares, (square + 1) / squares);
    }
  }
}

export const props: Record<ObjectiveKind, (moment: Moment, state: PropState) => void> = {
  usual: drawKey,
  rope: drawRope,
  key: drawKey,
  vault: drawVault,
  finish: drawFinish,
};
