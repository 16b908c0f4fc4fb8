import {
  directionOf,
  radiansPerDegree,
  turnBetween,
  wayBetween,
  yawOf,
  type Vec3,
} from "../../world/geometry";
import { isWatching, type GuardPose } from "../../world/stage";
import type { GuardFrame } from "../frame";
import { easeToward, type Moment } from "../moment";
import { blend, clamp, easedShare, fraction, fullTurn, smooth } from "../numbers";
import { badges } from "../overlay/badges";
import { bothSides } from "./boxes";
import { drawCatModel, greyTabby, type CatShape } from "./cat_model";
import { drawMood, type GuardFigure } from "./guard";

const modelEyeHeight = 4;
/** How far he turns his head before his body must follow. */
const maxNeckDeg = 55;
const breathSeconds = 3.2;
const twitchSeconds = 0.7;
/** The wariness at which he looks half as wary as he can. */
const halfWary = 0.2;
/** Half an arrowhead: how far each corner is behind its tip, and to the side. */
const arrowWing = [
  [0, 0],
  [1.8, 2.3],
  [3.2, 2.3],
  [1.4, 0],
];

const calm: CatShape = {
  curl: 0,
  stretch: 0,
  eyesOpen: 0.88,
  pupils: 0.25,
  ears: 0.2,
  mouthOpen: 0,
  anger: 0,
  wary: 0,
  tilt: 0,
};
const glaring: CatShape = { ...calm, eyesOpen: 1, pupils: 0, ears: -0.7, mouthOpen: 0.3, anger: 1 };
const shapes: Record<GuardPose, CatShape> = {
  asleep: { ...calm, curl: 1, eyesOpen: 0, ears: -0.35, tilt: 0.14 },
  waking: { ...calm, stretch: 1, eyesOpen: 0.32, ears: -0.2, mouthOpen: 1 },
  calm,
  listening: { ...calm, eyesOpen: 1.05, pupils: 1, ears: 1, tilt: -0.17 },
  spotting: glaring,
  chasing: glaring,
};

export class Cat implements GuardFigure {
  private readonly shape = { ...shapes.asleep };
  private readonly glare = { strength: 0 };
  private bodyYawDeg = 0;
  private tailPhase = 0;

  constructor(private readonly isGrey: boolean) {}

  draw(moment: Moment, guard: GuardFrame, startledSeconds: number): void {
    const { figures, idleSeconds, elapsedSeconds } = moment;
    const scale = moment.stage.sight.eyeHeight / modelEyeHeight;
    const { wariness } = moment.frame;
    const shape = { ...shapes[guard.pose], wary: wariness / (wariness + halfWary) };
    easeToward(this.shape, shape, guard.pose === "asleep" ? 3.5 : 7, moment);
    const lagDeg = turnBetween(this.bodyYawDeg, guard.yawDeg);
    const neckDeg = clamp(lagDeg * (1 - easedShare(0.45, elapsedSeconds)), -maxNeckDeg, maxNeckDeg);
    this.bodyYawDeg = guard.yawDeg - neckDeg;
    if (!moment.reducedMotion) {
      this.tailPhase +=
        Math.min(elapsedSeconds, 1) * (2 + 7 * Math.max(this.shape.anger, this.shape.wary));
    }

    const twitch = Math.max(0, 1 - startledSeconds / twitchSeconds);
    const flick = twitch > 0 ? twitch * (0.5 + 0.5 * Math.sin(startledSeconds * 32)) : 0;
    const blinks = guard.pose === "calm" && fraction(idleSeconds / 4.3) > 0.975;
    const { position } = guard;
    const dyes = this.isGrey ? greyTabby : undefined;
    figures.place({
      position,
      yawDeg: this.bodyYawDeg,
      scale,
      floorY: position.y,
      outlined: true,
      dyes,
    });
    const eyes = drawCatModel(figures, blinks ? { ...this.shape, eyesOpen: 0.2 } : this.shape, {
      headYaw: -neckDeg * radiansPerDegree,
      breath: Math.sin((idleSeconds / breathSeconds) * fullTurn),
      tailPhase: this.tailPhase,
      earFlicks: [0.2 * flick, 0.9 * flick],
    });
    this.drawGaze(moment, guard, eyes, scale);
    drawMood(moment, guard, (9 - 1.6 * this.shape.curl) * scale, badges.snore);
  }

  /** Short beams that tell his heading from any side. They say nothing of range or cover. */
  private drawGaze(moment: Moment, guard: GuardFrame, eyes: Vec3[], scale: number): void {
    easeToward(this.glare, { strength: Number(isWatching(guard.pose)) }, 14, moment);
    if (this.glare.strength < 0.02) return;
    const way = directionOf(guard.yawDeg);
    const length = 17 * scale;
    const marks = moment.marks.color(blend(0xfff27a, 0xff4a2c, this.shape.anger));
    // Seen from the front they would only veil his face.
    const cameraYawDeg = yawOf(wayBetween(guard.position, moment.frame.camera.position));
    const sideOn = smooth((Math.abs(turnBetween(guard.yawDeg, cameraYawDeg)) - 15) / 45);
    for (const eye of eyes) {
      const end = { x: eye.x + way.x * length, y: eye.y - 2 * scale, z: eye.z + way.z * length };
      marks.band(eye, end, 1.3 * scale, 0.7 * sideOn * this.glare.strength, 3.6 * scale, 0);
    }
    // Arrowheads on the ground say the same where the beams are seen end on.
    const { x, y, z } = guard.position;
    [12, 15, 18].forEach((tip, index) => {
      const alpha = (1 - 0.24 * index) * this.glare.strength;
      bothSides((side) => {
        for (const [behind, aside] of arrowWing) {
          const [ahead, across] = [(tip - behind) * scale, aside * side * scale];
          const cornerZ = z + way.z * ahead - way.x * across;
          marks.batch.vertex(x + way.x * ahead + way.z * across, y, cornerZ, alpha);
        }
      });
    });
  }
}
