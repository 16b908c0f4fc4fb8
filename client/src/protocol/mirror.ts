import { inRole, roleOf } from "../view/roles";
import { withChanges } from "../world/block_changes";
import type { Stage } from "../world/stage";
import { type ChunkSection, VoxelWorld } from "../world/voxel_world";
import { serverDefaults } from "./generated";
import { numberCounts, type Packet, protocolVersion } from "./packets";
import { serverMessages, type ServerPacket } from "./packets";
import {
  cameraOf,
  guardOf,
  noExtras,
  objectivesOf,
  playersOf,
  progressOf,
  type Snapshot,
} from "./snapshot";
import { ProtocolError } from "./wire";

const sectionVolume = 4096;
const maxGuards = 4096;

/** With what the packets that follow a `StartGame` add to its stage. */
export interface Game extends Packet<"startGame"> {
  stage: Stage;
}

/** What one message brought. */
export interface Update {
  /** All its packets, in order: look here for events, sounds, titles and the like. */
  packets: ServerPacket[];
  /** One for each tick that it ended. A live message ends one at most. */
  snapshots: Snapshot[];
}

function zeros(actors: number, count: number): number[][] {
  return Array.from({ length: actors }, () => new Array<number>(count).fill(0));
}

function addChanges(numbers: number[] | undefined, changes: readonly number[]): void {
  if (!numbers) throw new ProtocolError("a packet names an unknown actor");
  changes.forEach((change, at) => (numbers[at] += change));
}

function sectionsOf(chunk: Packet<"chunk">): ChunkSection[] {
  return chunk.sections.map(({ y, runs }) => {
    const blocks = new Uint16Array(sectionVolume);
    let at = 0;
    for (const { length, block } of runs) blocks.fill(block, at, (at += length));
    return { y, blocks };
  });
}

/** What a client knows, kept up to date from the server's messages. It may outlive a connection. */
export class Mirror {
  welcome: Packet<"welcome"> | null = null;
  disconnect: Packet<"disconnect"> | null = null;
  room: Packet<"roomState"> | null = null;
  /** Another object whenever any of it changes, as it does with this client's role. */
  game: Game | null = null;
  /** The same object for as long as the map is the same. Chunks and changes are put in as they come. */
  world: VoxelWorld | null = null;
  /** Of the present round, once it has ended. */
  results: Packet<"results"> | null = null;
  snapshot: Snapshot | null = null;
  roomDetails = serverDefaults.roomDetails;
  stageDetails = serverDefaults.stageDetails;
  roomOrder: Omit<Packet<"roomOrder">, "type"> = serverDefaults.roomOrder;
  setScores: Omit<Packet<"setScores">, "type"> = serverDefaults.setScores;

  private sync: Packet<"resync"> | null = null;
  private correction: Packet<"correctMovement"> | null = null;
  private lull = false;
  private players: number[][] = [];
  private cameras: number[][] = [];
  private guards: number[][] = [];
  private progress: number[] = [];
  private extras = { ...noExtras };

  /** Throws a ProtocolError at bytes that make no sense. */
  apply(message: Uint8Array, writtenIn = protocolVersion): Update {
    const update: Update = { packets: [], snapshots: [] };
    for (const packet of serverMessages.decode(message, writtenIn)) {
      if (packet.type === "welcome" && packet.version !== protocolVersion) {
        const text = "The game has been updated. Reload the page.";
        this.disconnect = { type: "disconnect", reason: "outdated", message: text };
        update.packets.push(this.disconnect);
        break;
      }
      update.packets.push(packet);
      if (packet.type === "endTick") update.snapshots.push(this.endTick(packet));
      else this.note(packet);
    }
    return update;
  }

  private note(packet: ServerPacket): void {
    switch (packet.type) {
      case "welcome":
        this.welcome = packet;
        this.disconnect = this.results = null;
        break;
      case "disconnect":
        this.disconnect = packet;
        break;
      case "roomState":
        this.room = packet;
        break;
      case "roomDetails":
        this.roomDetails = packet;
        break;
      case "roomOrder":
        this.roomOrder = packet;
        break;
      case "setScores":
        this.setScores = packet;
        break;
      case "roles":
        return this.addToStage(() => ({ roles: packet.roles }));
      case "gameLooks":
        return this.addToStage(() => ({ looks: packet }));
      case "stageDetails":
        this.stageDetails = packet;
        if (packet.guardOutfit) this.addToStage(() => ({ guardOutfit: packet.guardOutfit }));
        if (packet.throwRange > 0) this.addToStage(() => ({ throwRange: packet.throwRange }));
        break;
      case "stakes":
        this.extras.stakes = packet;
        break;
      case "objectives":
        this.extras.objectives = objectivesOf(packet);
        break;
      case "things":
        this.extras.things = packet.things;
        break;
      case "scriptDetails":
        return this.addToStage(() => ({ script: packet }));
      case "standings":
        this.checkIds(packet.standings.map(({ disguise }) => ({ block: disguise })));
        this.extras.standings = packet.standings;
        break;
      case "sidebar":
        this.extras.sidebar = packet.lines;
        break;
      case "night":
        return this.addToStage(({ sight }) => ({ sight: { ...sight, night: packet } }));
      case "devices":
        this.checkIds(packet.devices);
        return this.addToStage(() => ({ devices: packet.devices, deviceReach: packet.reach }));
      case "deviceStates":
        this.extras.devices = packet.states;
        break;
      case "blockHalves":
        return this.world?.setHalves(packet.halves);
      case "blockChanges":
        this.checkIds(packet.changes);
        this.extras.changedBlocks = withChanges(this.extras.changedBlocks, packet.changes);
        return this.world?.setChanges(this.extras.changedBlocks);
      case "results":
        this.results = packet;
        break;
      case "correctMovement":
        this.correction = packet;
        break;
      case "lull":
        this.lull = true;
        break;
      case "startGame":
        if (packet.map.hash !== this.game?.map.hash) {
          this.world = new VoxelWorld(packet.map.blocks, packet.map.bounds);
        }
        this.game = packet;
        this.stageDetails = serverDefaults.stageDetails;
        break;
      case "chunk":
        return this.world?.loadChunk(packet.x, packet.z, sectionsOf(packet));
      case "resync":
        return this.resync(packet);
      case "movePlayer":
        return addChanges(this.players[packet.seat], packet.changes);
      case "moveGuard":
        return addChanges(this.guards[packet.guard], packet.changes);
      case "moveCamera":
        return addChanges(this.cameras[packet.seat], packet.changes);
      case "updateProgress":
        return addChanges(this.progress, packet.changes);
    }
  }

  /** Whatever is given the stage then has these parts too. */
  private addToStage(partsFor: (stage: Stage) => Partial<Stage>): void {
    if (!this.game) throw new ProtocolError("a part of a stage came before any game");
    const { stage } = this.game;
    this.game = { ...this.game, stage: { ...stage, ...partsFor(stage) } };
  }

  private takeRoleOf(seat: number | null): void {
    const role = this.game && roleOf(this.game.stage, this.extras, seat);
    if (role && role !== this.game?.stage.role) this.addToStage((stage) => inRole(stage, role));
  }

  private checkIds(users: readonly { block: number }[]): void {
    const count = this.world?.blocks.length ?? 0;
    if (users.some(({ block }) => block >= count)) throw new ProtocolError("a block is unknown");
  }

  private resync(packet: Packet<"resync">): void {
    if (packet.guards > maxGuards) throw new ProtocolError("there are too many guards");
    if (packet.round !== this.sync?.round) this.results = null;
    this.sync = packet;
    this.extras = { ...noExtras };
    this.world?.setChanges(this.extras.changedBlocks);
    this.players = zeros(packet.seats, numberCounts.player);
    this.cameras = zeros(packet.seats, numberCounts.camera);
    this.guards = zeros(packet.guards, numberCounts.guard);
    [this.progress] = zeros(1, numberCounts.progress);
  }

  private endTick({ tick, lastInput }: Packet<"endTick">): Snapshot {
    if (!this.sync) throw new ProtocolError("a tick came before any state");
    const { round, seat, focus } = this.sync;
    this.takeRoleOf(seat ?? focus);
    const cameras = this.cameras.map(cameraOf);
    this.snapshot = {
      ...progressOf(this.progress),
      ...this.extras,
      round,
      tick,
      seat,
      focus,
      players: this.players.flatMap(playersOf),
      guards: this.guards.map(guardOf),
      camera: focus === null ? null : (cameras[focus] ?? null),
      cameras,
      lastInput,
      correction: this.correction,
      lull: this.lull,
    };
    this.correction = null;
    this.lull = false;
    return this.snapshot;
  }
}
