// From what the server said to what the renderer is told. No socket and no clock, so a recording
// goes through it just as a live round does.
import type { ServerPacket } from "../protocol/packets";
import type { PlayerView, Snapshot } from "../protocol/snapshot";
import type { Effect, Frame, ThingFrame } from "../render/frame";
import { distanceBetween, turnBetween, wrapDegrees } from "../world/geometry";
import type { BlockBox, Vec3 } from "../world/geometry";
import type { CameraDirective } from "../world/stage";
import { cagedTicks } from "./stakes";
import { isBeaten } from "./standings";

/** A moment `share` of the way from one tick to the next. */
export interface Moment {
  before: Snapshot;
  after: Snapshot;
  share: number;
}

export interface Viewpoint {
  timeSeconds: number;
  /** Whose camera to look through. */
  focusSeat: number | null;
  /** The map's, for a view of it all when that seat has no camera. */
  bounds: BlockBox;
  nameOf: (seat: number) => string;
}

export const sightLineSeconds = 6;
/** A thing that goes farther in one tick was put there, and did not travel. */
const maxGlideBlocks = 4;

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function mixPoints(from: Vec3, to: Vec3, share: number): Vec3 {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), z: mix(from.z, to.z, share) };
}

export function mixYaws(fromDeg: number, toDeg: number, share: number): number {
  return wrapDegrees(fromDeg + turnBetween(fromDeg, toDeg) * share);
}

export function mixCameras(from: CameraDirective, to: CameraDirective, share: number) {
  return {
    position: mixPoints(from.position, to.position, share),
    facing: mixPoints(from.facing, to.facing, share),
  };
}

function mixActors<Actor extends { position: Vec3; yawDeg: number }>(
  from: Actor,
  to: Actor,
  share: number,
): Actor {
  const position = mixPoints(from.position, to.position, share);
  return { ...from, position, yawDeg: mixYaws(from.yawDeg, to.yawDeg, share) };
}

function mixThings(from: ThingFrame, to: ThingFrame | undefined, share: number): ThingFrame {
  if (to?.model !== from.model) return from;
  const glides =
    from.state === "resting" &&
    to.state === "resting" &&
    distanceBetween(from.position, to.position) <= maxGlideBlocks;
  if (!glides && from.state !== "flying") return from;
  const position = mixPoints(from.position, to.position, share);
  return { ...from, position, yaw: mixYaws(from.yaw, to.yaw, share) };
}

export function playerIn(snapshot: Snapshot, seat: number | null): PlayerView | undefined {
  return snapshot.players.find((player) => player.seat === seat);
}

/** The same player a tick later, unless they have gone or been teleported. */
function continuation(after: Snapshot, player: PlayerView | undefined): PlayerView | undefined {
  const later = player && playerIn(after, player.seat);
  return later?.teleports === player?.teleports ? later : undefined;
}

function overview({ min, max }: BlockBox): CameraDirective {
  const facing = { x: (min.x + max.x) / 2, y: min.y, z: (min.z + max.z) / 2 };
  const reach = 0.7 * Math.max(max.x - min.x, max.z - min.z);
  return { facing, position: { x: facing.x, y: facing.y + reach, z: facing.z + reach } };
}

function cameraAt({ before, after, share }: Moment, { focusSeat, bounds }: Viewpoint) {
  const from = focusSeat === null ? null : before.cameras[focusSeat];
  if (focusSeat === null || !from) return overview(bounds);
  const to = continuation(after, playerIn(before, focusSeat)) && after.cameras[focusSeat];
  return to ? mixCameras(from, to, share) : from;
}

function guiseOf(standing: Snapshot["standings"][number] | undefined) {
  if (!standing) return {};
  const { team, role, disguise, settled } = standing;
  return { team, role, disguise, settled };
}

/** Whatever moves is interpolated, except across a teleport, which is a cut. */
export function frameAt(moment: Moment, viewpoint: Viewpoint): Frame {
  const { before, after, share } = moment;
  const sameObjective = before.objectivesDone === after.objectivesDone;
  return {
    timeSeconds: viewpoint.timeSeconds,
    players: before.players.map((player) => ({
      ...mixActors(player, continuation(after, player) ?? player, share),
      name: viewpoint.nameOf(player.seat),
      caged: cagedTicks(before, player.seat) !== null,
      ...guiseOf(before.standings.at(player.seat)),
      beaten: isBeaten(before, player.seat),
    })),
    guards: before.guards.map((guard, at) => mixActors(guard, after.guards[at] ?? guard, share)),
    focusSeat: playerIn(before, viewpoint.focusSeat)?.seat ?? null,
    objectivesDone: before.objectivesDone,
    objectiveProgress: mix(
      before.objectiveProgress,
      sameObjective ? after.objectiveProgress : 1,
      share,
    ),
    objectives: before.objectives.map(({ state, progress }, at) => {
      const later = after.objectives.at(at);
      return {
        state,
        progress: later?.state === state ? mix(progress, later.progress, share) : progress,
      };
    }),
    things: before.things.map((thing, at) => mixThings(thing, after.things.at(at), share)),
    devices: before.devices,
    tick: mix(before.tick, after.tick, share),
    wariness: before.stakes?.wariness ?? 0,
    over: before.outcome !== "playing",
    won: before.outcome === "won",
    camera: cameraAt(moment, viewpoint),
  };
}

/** What a packet adds to the picture, if anything. `snapshot` is that of the packet's tick. */
export function effectOf(packet: ServerPacket, snapshot: Snapshot): Effect | null {
  if (packet.type !== "gameEvent") return null;
  if (packet.kind === "noise") return { kind: "noise", position: packet.position };
  const guard = packet.guard === null ? undefined : snapshot.guards[packet.guard];
  if (!guard || (packet.kind !== "caught" && packet.kind !== "chase")) return null;
  const seconds = packet.kind === "caught" ? sightLineSeconds : 1;
  return { kind: "sight_line", guard: guard.position, player: packet.position, seconds };
}
