// Badges for what is on another storey than the one that is shown.
import type { Vec3 } from "../../world/geometry";
import type { Cutaway } from "../cutaway";
import { ink, line, paper, red, shape, type Badge, type Pen } from "./badges";

const arrowPx = 16;
const arrows = { above: "M8-8l7 8h-4v7H5V0H1z", below: "M8 8l7-8h-4v-7H5v7H1z" };

function withArrow(badge: Badge, way: keyof typeof arrows): Badge {
  const leftPx = badge.centered ? arrowPx : 0;
  const paint = (pen: Pen) => {
    pen.translate(leftPx, 0);
    badge.paint(pen);
    pen.translate(badge.width - 1, badge.height / 2);
    shape(pen, arrows[way], paper, ink, 1.6);
  };
  return { ...badge, key: `${badge.key} ${way}`, width: leftPx + badge.width + arrowPx, paint };
}

/** With an arrow up or down, if the place is out of sight on another storey. */
export function badgeAcrossFloors(badge: Badge, place: Vec3, cutaway: Cutaway): Badge {
  if (cutaway.isAbove(place)) return withArrow(badge, "above");
  return cutaway.isBelow(place) ? withArrow(badge, "below") : badge;
}

const eye: Badge = {
  key: "eye",
  width: 30,
  height: 22,
  paint(pen) {
    shape(pen, "M2 11q13-17 26 0q-13 17-26 0z", paper);
    line(pen, "M15 11v.1", red, 11);
    line(pen, "M15 11v.1", ink, 5);
  },
};

export const eyeAboveBadge = withArrow(eye, "above");
