import { radiansPerDegree } from "../world/geometry";
import type { SightSettings } from "../world/stage";
import { svg } from "./dom";

const rim = 44;
const playerRadius = 34;

function pointAt(offsetDeg: number, radius: number): [number, number] {
  const angle = offsetDeg * radiansPerDegree;
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** A sighting from above, to scale: the guard, his cone, his close range and the player. */
export function sightSketch(sight: SightSettings, distance: number, offsetDeg: number): SVGElement {
  const scale = playerRadius / Math.max(distance, sight.closeRange, 1);
  const halfDeg = sight.fullAngleDeg / 2;
  const radius = Math.min(rim, sight.range * scale);
  const arcTo = (deg: number) => `A${radius} ${radius} 0 0 0 ${pointAt(deg, radius)}`;
  const [x, y] = pointAt(offsetDeg, distance * scale);
  return svg(
    "svg",
    { viewBox: "-46 -46 92 92", "aria-hidden": "true" },
    svg("path", {
      class: "cone",
      d: `M0 0L${pointAt(-halfDeg, radius)}${arcTo(0)}${arcTo(halfDeg)}z`,
    }),
    svg("circle", { class: "close", r: sight.closeRange * scale }),
    svg("path", { class: "line", d: `M0 0L${x} ${y}` }),
    svg("circle", { class: "guard", r: 5 }),
    svg("circle", { class: "player", cx: x, cy: y, r: 4 }),
  );
}
