import { raised } from "../../world/geometry";
import { playerColor, type PlayerFrame } from "../frame";
import { cagePlaces } from "../goal";
import { markerHeightPx } from "../shot";
import type { Moment } from "../moment";
import { markerBadge, nameBadge } from "../overlay/badges";
import { badgeAcrossFloors } from "../overlay/floor_badges";
import { drawPlayerCage } from "./cage";
import { Cat } from "./cat";
import { PlayerFigure } from "./folk";
import type { GuardFigure } from "./guard";
import { outfitNamed } from "./outfits";
import { carriedTop } from "./things";
import { Watchman } from "./watchman";

const ghostWhite = 0xf5f2ea;

function label(moment: Moment, player: PlayerFrame): void {
  const { overlay, stage, frame, cutaway } = moment;
  const height = Math.max(stage.player.height, carriedTop(moment, player.seat));
  const tip = overlay.shot.markerTip(player.position, height);
  const alpha = player.out ? 0.55 : 1;
  const isFocus = player.seat === frame.focusSeat;
  if (isFocus) {
    overlay.put(markerBadge(playerColor(player), player.seen), tip, { alpha });
    overlay.reserve({ ...tip, y: tip.y - markerHeightPx / 2 }, markerHeightPx / 2);
  }
  if (player.name === "") return;
  const at = { ...tip, y: tip.y - (isFocus ? markerHeightPx : 0) };
  const name = nameBadge(player.name, playerColor(player), player.seen);
  overlay.putClear(isFocus ? name : badgeAcrossFloors(name, player.position, cutaway), at, {
    alpha,
  });
}

/** Draws the guards and the players. */
export class Cast {
  private readonly guards: GuardFigure[] = [];
  private readonly players: PlayerFigure[] = [];
  private readonly ghosts: PlayerFigure[] = [];

  /** `quietSeconds` is the time since the last noise. */
  draw(moment: Moment, quietSeconds: number): void {
    const { frame, stage, overlay, cutaway } = moment;
    frame.guards.forEach((guard, index) => {
      if (!cutaway.shows(guard.position)) return;
      this.guards[index] ??=
        stage.guardModel === "cat"
          ? new Cat(index % 2 === 1)
          : new Watchman(outfitNamed(stage.guardOutfit));
      this.guards[index].draw(moment, guard, quietSeconds);
      const face = overlay.shot.project(raised(guard.position, stage.sight.eyeHeight));
      overlay.reserve(face, 0.6 * stage.guardSize.width * overlay.shot.pixelsPerBlock(face.depth));
    });
    const isFocus = (player: PlayerFrame) => Number(player.seat === frame.focusSeat);
    for (const player of [...frame.players].sort((a, b) => isFocus(b) - isFocus(a))) {
      const figure = (this.players[player.seat] ??= new PlayerFigure());
      if (isFocus(player) || cutaway.shows(player.position)) figure.draw(moment, player);
      label(moment, player);
    }
    for (const ghost of frame.ghosts ?? []) {
      if (!cutaway.shows(ghost.position)) continue;
      (this.ghosts[ghost.seat] ??= new PlayerFigure()).drawGhost(moment, ghost);
      // Under its feet, since in a close race the player's own name takes the place above.
      const badge = nameBadge(ghost.name, ghostWhite, false);
      const feet = overlay.shot.project(ghost.position);
      overlay.putClear(badge, { ...feet, y: feet.y + 1.5 * badge.height }, { alpha: 0.7 });
    }
    for (const place of cagePlaces(frame)) if (cutaway.shows(place)) drawPlayerCage(moment, place);
  }
}
