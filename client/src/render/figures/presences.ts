import type { ChangedBlock } from "../../protocol/generated";
import { distanceBetween } from "../../world/geometry";
import { cellOf } from "../../world/pointing";
import type { PlayerFrame } from "../frame";
import type { Moment } from "../moment";

/** Within the time by which the server reveals a player early. */
const fadeSeconds = 0.2;

export interface Presence {
  /** As last known. */
  player: PlayerFrame;
  /** From 0, gone, to 1. */
  share: number;
}

type Surroundings = Pick<Moment, "frame" | "world" | "vanished" | "elapsedSeconds">;

/** Whether the block that vanished at `cell` was this player, who now walks off. */
export function walksOffFrom(cell: ChangedBlock, player: PlayerFrame): boolean {
  return (
    player.disguise === cell.block && distanceBetween(cell.position, cellOf(player.position)) < 2
  );
}

function hasBecomeBlock({ world }: Surroundings, { disguise, position }: PlayerFrame): boolean {
  const { x, y, z } = cellOf(position);
  return Boolean(disguise) && world.blockAt(x, y, z) === disguise;
}

/** Fades rivals in as they are revealed and out as they are hidden, so that nobody pops. */
export class Presences {
  private last: Presence[] = [];

  /** The frame's players, and those who have just left it. */
  advance(moment: Surroundings): readonly Presence[] {
    const { frame, vanished, elapsedSeconds } = moment;
    const step = elapsedSeconds / fadeSeconds;
    const here = frame.players.map((player) => {
      const was = this.last.find((one) => one.player.seat === player.seat)?.share ?? 0;
      const isWhole = !player.rival || vanished.some((cell) => walksOffFrom(cell, player));
      return { player, share: isWhole ? 1 : Math.min(1, was + step) };
    });
    const going = this.last
      .filter(({ player }) => player.rival && !hasBecomeBlock(moment, player))
      .filter(({ player }) => frame.players.every(({ seat }) => seat !== player.seat))
      .map(({ player, share }) => ({ player, share: share - step }));
    this.last = [...here, ...going.filter(({ share }) => share > 0)];
    return this.last;
  }
}
