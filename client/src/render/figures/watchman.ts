// A stout watchman with a lantern, modelled 2 high.
import type { GuardPose } from "../../world/stage";
import type { GuardFrame } from "../frame";
import { easeToward, type Moment } from "../moment";
import { blend, lerp } from "../numbers";
import { bothSides, glowing, type Boxes } from "./boxes";
import { drawMood, type GuardFigure } from "./guard";
import { navy, white, type Outfit } from "./outfits";
import { Stride } from "./stride";

const modelHeight = 1.85;
const skin = 0xf5c79e;

/** `lantern` is how high he holds it, and `covers` how far each hand is over its eye. */
const calm = { lantern: 0.45, lean: 0, alarm: 0, leftCovers: 0, rightCovers: 0 };
type Bearing = typeof calm;
const bearings: Record<GuardPose, Bearing> = {
  asleep: { ...calm, lean: 0.16, leftCovers: 1, rightCovers: 1 },
  waking: { ...calm, lean: 0.05, leftCovers: 1, rightCovers: 0.45 },
  calm,
  listening: { ...calm, lantern: 1, lean: 0.14 },
  spotting: { ...calm, lantern: 1, lean: -0.08, alarm: 0.6 },
  chasing: { ...calm, lantern: 0.85, lean: 0.3, alarm: 1 },
};

function drawHead(boxes: Boxes, outfit: Outfit, { alarm }: Bearing): void {
  boxes.box(skin, [0, 0.22, 0], [0.56, 0.46, 0.52]);
  boxes.box(0xd9d4cc, [0, 0.27, -0.12], [0.6, 0.3, 0.34]);
  boxes.box(0xe8937a, [0, 0.2, 0.31], [0.14, 0.14, 0.14]);
  bothSides((side) => {
    boxes.box(glowing + 0xffffff, [side * 0.14, 0.3, 0.26], [0.15, 0.13 + 0.05 * alarm, 0.02]);
    boxes.box(0x20181a, [side * 0.13, 0.3, 0.27], [0.07, 0.1, 0.03]);
    boxes.box(white, [side * 0.15, 0.1, 0.28], [0.27, 0.1, 0.08]);
  });
  outfit.drawHeadgear(boxes);
}

function drawLantern(boxes: Boxes, { alarm }: Bearing): void {
  boxes.box(navy, [0, -0.1, 0], [0.04, 0.14, 0.04]);
  boxes.box(navy, [0, -0.18, 0], [0.22, 0.06, 0.22]);
  boxes.box(glowing + blend(0xffe98a, 0xff6a4a, alarm), [0, -0.35, 0], [0.27, 0.3, 0.27]);
  boxes.box(navy, [0, -0.52, 0], [0.3, 0.05, 0.3]);
}

function drawTrunk(boxes: Boxes, outfit: Outfit, bearing: Bearing, swing: number): void {
  boxes.lump(outfit.coat, [0, 0.36, 0], [0.9, 0.84, 0.72], 0.07);
  outfit.drawTrimmings(boxes, swing);
  boxes.joint([0, 0.76, 0.02], { pitch: -0.5 * bearing.lean }, () =>
    drawHead(boxes, outfit, bearing),
  );
  bothSides((side) => {
    const carries = side < 0;
    const covers = carries ? bearing.rightCovers : bearing.leftCovers;
    const pitch = -lerp(carries ? 1.75 * bearing.lantern : 0.8 * swing, 2.3, covers);
    boxes.joint([side * 0.5, 0.64, 0.04], { pitch, yaw: -side * 0.85 * covers }, () => {
      boxes.box(outfit.coat, [0, -0.22, 0], [0.22, 0.54, 0.24]);
      boxes.box(white, [0, -0.57, 0], [0.24, 0.22, 0.24]);
      if (!carries || covers > 0.2) return;
      boxes.joint([0, -0.6, 0], { pitch: 0.2 * swing - pitch }, () => drawLantern(boxes, bearing));
    });
  });
}

export class Watchman implements GuardFigure {
  private readonly stride = new Stride();
  private readonly bearing = { ...calm };

  constructor(private readonly outfit: Outfit) {}

  draw(moment: Moment, guard: GuardFrame): void {
    const { figures, stage } = moment;
    const { position } = guard;
    const scale = stage.guardSize.height / modelHeight;
    this.stride.advance(moment, position, guard.yawDeg, scale * 1.1);
    easeToward(this.bearing, bearings[guard.pose], 10, moment);
    const { swing, yawDeg } = this.stride;
    figures.place({ position, yawDeg, scale, floorY: position.y, outlined: true });
    bothSides((side) => {
      figures.joint([side * 0.2, 0.5, 0], { pitch: side * swing * 0.7 }, () => {
        figures.box(this.outfit.legs, [0, -0.18, 0], [0.26, 0.42, 0.28]);
        figures.box(0x241c1c, [0, -0.42, 0.05], [0.3, 0.16, 0.42]);
      });
    });
    const turn = { pitch: this.bearing.lean, roll: 0.05 * swing };
    figures.joint([0, 0.46, 0], turn, () => drawTrunk(figures, this.outfit, this.bearing, swing));
    drawMood(moment, guard, this.outfit.height * scale);
  }
}
