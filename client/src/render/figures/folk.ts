// The players and their friend: small woodland folk in pointed hoods, 1.8 high.
import { floorUnder } from "../../world/floor";
import { playerColor, type PlayerFrame } from "../frame";
import { easeToward, type Moment } from "../moment";
import { blend } from "../numbers";
import { bothSides, type Boxes } from "./boxes";
import { Stride } from "./stride";

export interface FolkPose {
  /** Of the legs, from -1 to 1. */
  swing: number;
  crouch: number;
  /** Forward, in radians. */
  lean: number;
  /** How far the left and the right arm are raised, in radians. */
  arms: readonly [number, number];
  hop: number;
}

const skin = 0xffd9b0;
const leather = 0x6b4226;
const scarf = 0xfff3d6;

function drawHead(boxes: Boxes, color: number, trail: number): void {
  boxes.lump(color, [0, 0.33, -0.03], [0.86, 0.72, 0.72], 0.08);
  boxes.box(scarf, [0, 0.34, 0.3], [0.8, 0.74, 0.18]);
  boxes.box(skin, [0, 0.28, 0.3], [0.6, 0.46, 0.23]);
  boxes.box(leather, [0, 0.5, 0.32], [0.6, 0.1, 0.22]);
  bothSides((side) => {
    boxes.box(0x2a1c18, [side * 0.13, 0.31, 0.41], [0.09, 0.14, 0.03]);
    boxes.box(0xf7a08a, [side * 0.21, 0.19, 0.41], [0.11, 0.07, 0.02]);
    boxes.joint([side * 0.4, 0.36, 0.1], { roll: side * 0.45 }, () => {
      boxes.box(skin, [side * 0.13, 0, 0], [0.32, 0.15, 0.14]);
    });
  });
  boxes.joint([0, 0.6, -0.1], { pitch: -0.55 - trail }, () => {
    boxes.box(color, [0, 0.1, 0], [0.5, 0.3, 0.46]);
    boxes.box(color, [0, 0.33, -0.04], [0.26, 0.22, 0.24]);
    // A leaf sprouts from the tip of every hood.
    boxes.box(0xb4ec5a, [0, 0.56, -0.08], [0.26, 0.28, 0.14]);
  });
}

export function drawFolk(boxes: Boxes, color: number, pose: FolkPose): void {
  const { swing, crouch, hop } = pose;
  const hip = 0.36 - 0.2 * crouch;
  bothSides((side) => {
    boxes.joint([side * 0.14, hip + hop, 0], { pitch: side * swing * 0.95 }, () => {
      boxes.box(0xe8d7b0, [0, -hip / 3, 0], [0.15, hip * 0.7, 0.15]);
      boxes.box(leather, [0, 0.08 - hip, 0.05], [0.2, 0.16, 0.32]);
    });
  });
  const lean = pose.lean + 0.8 * crouch;
  boxes.joint([0, hip + hop, -0.16 * crouch], { pitch: lean, roll: 0.06 * swing }, () => {
    const cloak = blend(color, 0x20183a, 0.3);
    boxes.box(cloak, [0, 0.1, 0], [0.66, 0.24, 0.52]);
    boxes.box(cloak, [0, 0.36, 0], [0.52, 0.34, 0.42]);
    boxes.box(scarf, [0, 0.53, 0.01], [0.62, 0.12, 0.54]);
    boxes.box(0xb9803f, [0, 0.28, -0.28], [0.36, 0.32, 0.18]);
    bothSides((side) => {
      const pitch = -pose.arms[Number(side > 0)] - side * swing * 0.8;
      boxes.joint([side * 0.33, 0.45, 0], { pitch, roll: side * 0.25 }, () => {
        boxes.box(color, [0, -0.13, 0], [0.16, 0.32, 0.18]);
        boxes.box(skin, [0, -0.35, 0], [0.14, 0.13, 0.14]);
      });
    });
    boxes.joint([0, 0.56 - 0.08 * crouch, 0], { pitch: -0.15 - lean * 0.85 }, () => {
      drawHead(boxes, color, pose.lean + 0.12 * swing + 0.5 * crouch);
    });
  });
}

/** Jumping for joy. */
export function cheer(seconds: number): FolkPose {
  const wave = 0.3 * Math.sin(seconds * 12);
  const hop = 0.4 * Math.abs(Math.sin(seconds * 5.5));
  return { swing: 0, crouch: 0, lean: -0.1, arms: [2.6 + wave, 2.6 - wave], hop };
}

/** Draws one player, and keeps what eases from frame to frame. */
export class PlayerFigure {
  private readonly stride = new Stride();
  private readonly manner = { crouch: 0, sprint: 0, work: 0 };

  /** As a recorded run's player: pale, see-through, and with no part in the round. */
  drawGhost(moment: Moment, player: PlayerFrame): void {
    this.move(moment, player);
    const { position } = player;
    moment.ghosts.place({ position, yawDeg: this.stride.yawDeg, scale: moment.scale, alpha: 0.55 });
    drawFolk(moment.ghosts, 0xa9dcff, this.pose(moment.idleSeconds));
  }

  private move(moment: Moment, player: PlayerFrame): void {
    const { scale } = moment;
    const { position, gait, moving } = player;
    const stepScale = gait === "crouch" ? scale / 1.8 : scale;
    this.stride.advance(moment, position, player.yawDeg, stepScale, moving);
    const crouch = Number(gait === "crouch");
    const sprint = Number(gait === "sprint" && moving);
    easeToward(this.manner, { crouch, sprint, work: Number(player.working) }, 16, moment);
  }

  /** `presence` is from 0, gone, to 1. */
  draw(moment: Moment, player: PlayerFrame, presence: number): void {
    this.move(moment, player);
    const { scale, idleSeconds } = moment;
    const { position } = player;
    const ghostly = player.out || (player.sheltered && !player.caged);
    // Cover hides a rival, and shows anybody else as a silhouette.
    const boxes = player.rival ? moment.figures : ghostly ? moment.ghosts : moment.players;
    const floorY = floorUnder(moment.world, position);
    const alpha = presence * (player.out ? 0.4 : ghostly ? 0.6 : 1);
    const { yawDeg } = this.stride;
    boxes.place({
      position,
      yawDeg,
      scale,
      ...(alpha < 1 ? { alpha } : { floorY, outlined: true }),
    });
    const color = blend(playerColor(player), 0xffffff, ghostly ? 0.4 : 0);
    const cheers = moment.frame.won && !player.out && !player.beaten;
    drawFolk(boxes, color, cheers ? cheer(idleSeconds + player.seat) : this.pose(idleSeconds));

    if (player.seat !== moment.frame.focusSeat || player.out) return;
    const marks = moment.marks.color(player.seen ? 0xff3b2f : 0xffffff);
    marks.ring({ ...position, y: floorY }, 0.8 * scale, (player.seen ? 0.26 : 0.11) * scale, 0.85);
  }

  private pose(idleSeconds: number): FolkPose {
    const { crouch, sprint, work } = this.manner;
    const { swing, vigor, phase } = this.stride;
    const tug = Math.sin(idleSeconds * 13);
    const reach = 1.4 * work + 1.2 * crouch * (1 - work);
    return {
      swing: swing * (1 + 0.3 * sprint),
      crouch,
      lean: 0.08 * vigor + 0.32 * sprint + work * (0.12 + 0.12 * tug),
      arms: [reach + 0.4 * work * tug, reach - 0.4 * work * tug],
      hop: 0.08 * vigor * Math.abs(Math.cos(phase)) + 0.012 * Math.sin(idleSeconds * 2.5),
    };
  }
}
