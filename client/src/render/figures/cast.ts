import { raised } from "../../world/geometry";
import { blockSize, targetStandingAt } from "../../world/pointing";
import { usualPlayerHeight, type Scenery } from "../../world/stage";
import { playerColor, type PlayerFrame } from "../frame";
import { cagePlaces, heightOf } from "../goal";
import { markerHeightPx } from "../shot";
import type { Moment } from "../moment";
import { markerBadge, nameBadge } from "../overlay/badges";
import { badgeAcrossFloors } from "../overlay/floor_badges";
import { drawOutline } from "../outline";
import { drawPlayerCage } from "./cage";
import { Cat } from "./cat";
import type { Disguises } from "./disguises";
import { PlayerFigure } from "./folk";
import type { GuardFigure } from "./guard";
import { outfitNamed } from "./outfits";
import { Presences, type Presence } from "./presences";
import { carriedTop } from "./things";
import { VoxelGuard } from "./voxel_guard";
import { Watchman } from "./watchman";

const ghostWhite = 0xf5f2ea;
const settledGreen = 0x8dff7a;

function guardFigure({ looks, guardModel, guardOutfit }: Scenery, index: number): GuardFigure {
  if (looks?.guard.length) return new VoxelGuard(looks.guard);
  return guardModel === "cat" ? new Cat(index % 2 === 1) : new Watchman(outfitNamed(guardOutfit));
}

/** A name shows through cover, so a rival has one only once there is no hiding. */
function isNamed({ stage }: Moment, { rival, disguise, seen, caged }: PlayerFrame): boolean {
  if (!rival) return true;
  return !disguise && (stage.role?.controls !== "gaze" || seen || caged === true);
}

function label(moment: Moment, player: PlayerFrame): void {
  const { overlay, stage, frame, cutaway } = moment;
  const height = Math.max(heightOf(stage, player), carriedTop(moment, player.seat));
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
  private readonly presences = new Presences();

  constructor(private readonly disguises: Disguises) {}

  /** `quietSeconds` is the time since the last noise. */
  draw(moment: Moment, quietSeconds: number): void {
    const { frame, stage, overlay, cutaway } = moment;
    frame.guards.forEach((guard, index) => {
      if (!cutaway.shows(guard.position)) return;
      this.guards[index] ??= guardFigure(stage, index);
      this.guards[index].draw(moment, guard, quietSeconds);
      const face = overlay.shot.project(raised(guard.position, stage.sight.eyeHeight));
      overlay.reserve(face, 0.6 * stage.guardSize.width * overlay.shot.pixelsPerBlock(face.depth));
    });
    const isFocus = ({ player }: Presence) => Number(player.seat === frame.focusSeat);
    const presences = [...this.presences.advance(moment)].sort((a, b) => isFocus(b) - isFocus(a));
    for (const presence of presences) {
      const { player, share } = presence;
      if (isFocus(presence) || cutaway.shows(player.position)) this.drawPlayer(moment, presence);
      if (share === 1 && isNamed(moment, player)) label(moment, player);
    }
    this.disguises.flush();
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

  private drawPlayer(moment: Moment, { player, share }: Presence): void {
    if (!player.disguise) {
      const scale = heightOf(moment.stage, player) / usualPlayerHeight;
      const figure = (this.players[player.seat] ??= new PlayerFigure());
      return figure.draw({ ...moment, scale }, player, share);
    }
    const base = this.disguises.draw(moment, player, player.disguise, share);
    if (player.rival) return;
    const isSet = player.settled && !player.moving && player.seat === moment.frame.focusSeat;
    const color = isSet ? settledGreen : playerColor(player);
    drawOutline(moment, targetStandingAt(base, blockSize), color, isSet ? 0.95 : 0.5);
  }
}
