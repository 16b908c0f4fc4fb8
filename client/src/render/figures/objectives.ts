import { raised, type Vec3 } from "../../world/geometry";
import { tasksOf, type Task } from "../../world/objectives";
import { seatColor } from "../frame";
import { rescuePlace, taskInFocus } from "../goal";
import type { Moment } from "../moment";
import { scatter } from "../numbers";
import { badges, type Badge } from "../overlay/badges";
import { badgeAcrossFloors } from "../overlay/floor_badges";
import { glowing } from "./boxes";
import { drawCage } from "./cage";
import { props } from "./props";

const gold = 0xffd84a;
const rescuePink = 0xff8fc0;
const confettiSeconds = 4;
const confettiPieces = 70;

/** The time that something has been so: negative while it is not, and long after a cut. */
function aged(seconds: number | undefined, isSo: boolean, { elapsedSeconds }: Moment): number {
  return isSo ? Math.min(Math.max(seconds ?? 0, 0) + elapsedSeconds, 3600) : -1;
}

/** Points to a place from the clear area's edge, and says whether it is out there. */
function pointTo({ overlay, cutaway }: Moment, place: Vec3, sign: Badge, scale = 1): boolean {
  const pointer = overlay.shot.pointerTo(place);
  if (!pointer) return false;
  overlay.put(badges.pointer, { ...pointer, depth: 1 }, { angle: pointer.angle, scale });
  overlay.put(badgeAcrossFloors(sign, place, cutaway), { ...pointer, depth: 1 }, { scale });
  return true;
}

function showRescue(moment: Moment, place: Vec3): void {
  const { marks, stage, scale, overlay, idleSeconds, cutaway } = moment;
  const reach = stage.objectiveReach;
  if (cutaway.shows(place)) {
    marks.color(rescuePink).ring(place, reach, reach, 0.22 + 0.07 * Math.sin(idleSeconds * 3));
    marks.ring(place, reach, 0.14 * scale, 0.95);
    marks.band(place, raised(place, 9 * scale), scale, 0.5, 1.4 * scale, 0);
  }
  if (pointTo(moment, place, badges.padlock)) return;
  // Over the prisoner's name.
  const above = overlay.shot.markerTip(place, stage.player.height);
  overlay.put(badgeAcrossFloors(badges.padlock, place, cutaway), {
    ...above,
    y: above.y - 38 - 3 * Math.sin(idleSeconds * 3),
  });
}

/** Of several that are open, all but the nearest have a smaller pointer. */
function highlight(moment: Moment, { position, kind, progress }: Task, isNearest: boolean): void {
  const { marks, scale, stage, overlay, idleSeconds, cutaway } = moment;
  const isShown = cutaway.shows(position);
  if (isShown && kind !== "finish") {
    const reach = stage.objectiveReach;
    marks.color(gold).ring(position, reach, reach, 0.22 + 0.07 * Math.sin(idleSeconds * 3));
    marks.ring(position, reach, 0.14 * scale, 0.95);
    marks.color(0xffffff).ring(position, reach, 0.5 * scale, 0.95, 0, progress);
  }
  if (isShown && kind === "rope") {
    marks.color(0xfff0a0).band(position, raised(position, 9 * scale), scale, 0.5, 1.4 * scale, 0);
  }
  const isAway = pointTo(moment, position, badges.pointerStar, isNearest ? 1 : 0.65);
  if (!isAway && (!isShown || kind !== "finish")) {
    const above = overlay.shot.project(raised(position, 2.7 * scale));
    overlay.put(badgeAcrossFloors(badges.objective, position, cutaway), {
      ...above,
      y: above.y - 3 - 3 * Math.sin(idleSeconds * 3),
    });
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
    const nearest = taskInFocus(stage, frame);
    tasksOf(stage.objectives, frame).forEach((task, index) => {
      if (task.state === "closed") return;
      const done = frame.won || task.state === "done";
      const doneSeconds = aged(this.doneSeconds[index], done, moment);
      this.doneSeconds[index] = doneSeconds;
      const active = !done && task.state === "open";
      if (moment.cutaway.shows(task.position))
        props[task.kind](moment, { ...task, active, doneSeconds });
      if (active) highlight(moment, task, task.position === nearest?.position);
    });
    const rescue = rescuePlace(frame);
    if (rescue) showRescue(moment, rescue);
    if (stage.cage && moment.cutaway.shows(stage.cage))
      drawCage(moment, stage.cage, this.wonSeconds);

    const latest = Math.min(...this.doneSeconds.filter((seconds) => seconds >= 0));
    const last = stage.objectives[this.doneSeconds.lastIndexOf(latest)];
    if (last && frame.won && this.wonSeconds < confettiSeconds && !moment.reducedMotion) {
      drawConfetti(moment, last.position, this.wonSeconds);
    }
  }
}
