// A recording as something to watch. It plays the packets that it holds, and simulates nothing.
import { t } from "../language/language";
import { Mirror, type Game, type Update } from "../protocol/mirror";
import { protocolVersion, type Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { bytes, list, Reader, struct, text, uint } from "../protocol/wire";
import type { VoxelWorld } from "../world/voxel_world";
import { newerProblem, ReplayProblem, unpackParts, type Part } from "./parts";

/** Every tick is kept in memory, at a few KB each. This is over 80 minutes at the usual rate. */
const maxTicks = 100_000;

export interface TimedEvent {
  tick: number;
  event: Packet<"gameEvent">;
}

export interface Recording {
  game: Game;
  stageDetails: Mirror["stageDetails"];
  /** Its blocks are those of the first tick, until it is given another snapshot's changes. */
  world: VoxelWorld;
  rulesHash: string;
  /** Null for a round that no server played. */
  startedAt: Date | null;
  /** The state after each tick, from tick 1. There is at least one. */
  snapshots: Snapshot[];
  events: TimedEvent[];
  names: { tick: number; seat: number; name: string }[];
  /** False when the file stops before the round did. */
  whole: boolean;
}

const tickBlock = struct({
  firstTick: uint,
  ticks: uint,
  names: list(struct({ tick: uint, seat: uint, name: text })),
  inputs: bytes,
  checksums: bytes,
  packets: bytes,
});

function emptyProblem(): ReplayProblem {
  return new ReplayProblem(
    t("There is nothing to watch"),
    t("This replay stops before its first tick, or was copied from a server without its map."),
  );
}

function addBlock(
  recording: Recording,
  play: (packets: Uint8Array) => Update,
  content: Uint8Array,
): boolean {
  const block = tickBlock.read(new Reader(content));
  const lastTick = block.firstTick + block.ticks - 1;
  if (block.firstTick !== recording.snapshots.length + 1 || lastTick > maxTicks) return false;
  const { packets, snapshots } = play(block.packets);
  if (snapshots.length !== block.ticks) return false;
  let tick = block.firstTick;
  for (const packet of packets) {
    if (packet.type === "endTick") tick++;
    if (packet.type === "gameEvent" && tick <= lastTick) {
      recording.events.push({ tick, event: packet });
    }
  }
  recording.snapshots.push(...snapshots);
  recording.names.push(...block.names);
  return true;
}

function assemble(parts: Part[]): Recording {
  const contentOf = (wanted: string) => {
    const part = parts.find(({ kind }) => kind === wanted);
    if (!part) throw emptyProblem();
    return part.content;
  };
  const header = JSON.parse(new TextDecoder().decode(contentOf("H"))) as {
    protocol: number;
    rules_hash: string;
    started_unix_ms: number;
  };
  if (header.protocol > protocolVersion) throw newerProblem();
  const mirror = new Mirror();
  const play = (packets: Uint8Array) => mirror.apply(packets, header.protocol);
  play(contentOf("S"));
  play(contentOf("C"));
  for (const { kind, content } of parts) if (kind === "D") mirror.apply(content);
  const { game, stageDetails, world } = mirror;
  if (!game || !world || game.tickRate === 0) throw emptyProblem();

  const recording: Recording = {
    game,
    stageDetails,
    world,
    rulesHash: header.rules_hash,
    startedAt: header.started_unix_ms > 0 ? new Date(header.started_unix_ms) : null,
    snapshots: [],
    events: [],
    names: [],
    whole: false,
  };
  for (const { kind, content } of parts) {
    if (kind === "T" && !addBlock(recording, play, content)) break;
    if (kind === "E") recording.whole = true;
  }
  if (recording.snapshots.length === 0) throw emptyProblem();
  world.setChanges(recording.snapshots[0].changedBlocks);
  return recording;
}

/** Throws a ReplayProblem. */
export async function readRecording(file: Uint8Array<ArrayBuffer>): Promise<Recording> {
  const parts = await unpackParts(file);
  try {
    return assemble(parts);
  } catch (error) {
    if (error instanceof ReplayProblem) throw error;
    throw new ReplayProblem(t("This replay is damaged"), t("What it holds makes no sense."));
  }
}

/** Who sat in a seat on a tick, or else who was the first to. */
export function nameAt({ names }: Pick<Recording, "names">, seat: number, tick: number): string {
  const sitters = names.filter((named) => named.seat === seat);
  const sitter = sitters.filter((named) => named.tick <= tick).pop() ?? sitters.at(0);
  return sitter?.name || t("Player {number}", { number: seat + 1 });
}
