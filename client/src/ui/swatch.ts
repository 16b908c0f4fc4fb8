// The square in a player's colour. A team's colour reaches every swatch through a CSS variable.
import type { Snapshot } from "../protocol/snapshot";
import { seatColor } from "../render/frame";
import { cssColor } from "../render/numbers";
import { teamNumbered } from "../world/teams";
import { el } from "./dom";

let painted: Snapshot["standings"] = [];

export function paintSwatch(square: HTMLElement, seat: number | null): HTMLElement {
  const color = seat === null ? "" : `var(--team-of-${seat}, ${cssColor(seatColor(seat))})`;
  square.style.setProperty("--seat", color);
  return square;
}

export function swatch(seat: number | null): HTMLElement {
  return paintSwatch(el("i", { class: "swatch" }), seat);
}

export function showTeams(standings: Snapshot["standings"]): void {
  if (standings === painted) return;
  for (let seat = 0; seat < Math.max(standings.length, painted.length); ++seat) {
    const team = teamNumbered(standings.at(seat)?.team ?? 0);
    document.body.style.setProperty(`--team-of-${seat}`, team ? cssColor(team.color) : "");
  }
  painted = standings;
}
