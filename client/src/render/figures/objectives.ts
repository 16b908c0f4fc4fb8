import { raised, type Vec3 } from "../../world/geometry";
import type { Objective } from "../../world/stage";
import { seatColor } from "../frame";
import type { Moment } from "../moment";
import { scatter } from "../numbers";
import { badges } from "../overlay/badges";
import { glowing } from "./boxes";
import { drawCage } from "./cage";
import { props } from "./props";

const gold = 0xffd84a;
const confettiSeconds = 4;
const confettiPieces = 70;

/** The time that something has been so: negative while it is not, and long after a cut. */
function aged(seconds: number | undefined, isSo: boolean, { elapsedSeconds }: Moment): number {
  return isSo ? Math.min(Math.max(seconds ?? 0, 0) + elapsedSeconds, 3600) : -1;
}

function highlight(moment: Moment, { position, kind }: Objective): void {
  const { marks, scale, stage, overlay, idleSeconds } = moment;
  if (kind !== "finish") {
    const reach = stage.objectiveReach;
    marks.color(gold).ring(position, reach, reach, 0.22 + 0.07 * Math.sin(idleSeconds * 3));
    marks.ring(position, reach, 0.14 * scale, 0.95);
    marks
      .color(0xffffff)
      .ring(position, reach, 0.5 * scale, 0.95, 0, moment.frame.objectiveProgress);
  }
  if (kind === "rope") {
    marks.color(0xfff0a0).band(position, raised(position, 9 * scale), scale, 0.5, 1.4 * scale, 0);
  }
  const pointer = overlay.shot.pointerTo(position);
  if (pointer) {
    overlay.put(badges.pointer, { ...pointer, depth: 1 }, { angle: pointer.angle });
    overlay.put(badges.pointerStar, { ...pointer, depth: 1 });
  } else if (kind !== "finish") {
    const above = overlay.shot.project(raised(position, 2.7 * scale));
    overlay.put(badges.objective, { ...above, y: above.y - 3 - 3 * Math.sin(idleSeconds * 3) });
  }
}

function drawConfetti({ figures, scale }: Moment, position: Vec3, seconds: number): void {
  figures.place({ position, scale });
  const spread = 1 - Math.exp(-3 * seconds);
  for (let piece = 0; piece < confettiPieces; ++piece) {
    const [x, up, z] = [0, 1, 2].map((axis) => scatter(piece, axis) * 2 - 1);
    const y = (6 + 3 * up) * spread - 0.6 * seconds ** 2;
    const turn = { pitch: seconds * 9 * x, roll: seconds * 9 * z };
    figures.joint([5 * x * spread, y, 5 * z * spread], turn, () => {
      figures.box(glowing + seatColor(piece % 7), [0, 0, 0], [0.26, 0.04, 0.18]);
    });
  }
}

/** Draws the objectives and the cage, and times what happens to them. */
export class Objectives {
  private readonly doneSeconds: number[] = [];
  private wonSeconds = -1;

  draw(moment: Moment): void {
    const { stage, frame } = moment;
    this.wonSeconds = aged(this.wonSeconds, frame.won, moment);
    stage.objectives.forEach((objective, index) => {
      const done = frame.won || index < frame.objectivesDone;
      const doneSeconds = aged(this.doneSeconds[index], done, moment);
      this.doneSeconds[index] = doneSeconds;
      const active = !done && index === frame.objectivesDone;
      props[objective.kind](moment, { position: objective.position, active, doneSeconds });
      if (active) highlight(moment, objective);
    });
    if (stage.cage) drawCage(moment, stage.cage, this.wonSeconds);

    const last = stage.objectives.at(-1);
    if (last && frame.won && this.wonSeconds < confettiSeconds && !moment.reducedMotion) {
      drawConfetti(moment, last.position, this.wonSeconds);
    }
  }
}
