// Takes off whatever a building has above the storey that the followed player is on.
import { Buildings, gapToBuilding, storeyAt, type Building } from "../world/buildings";
import { doorsOf, type DeviceInfo } from "../world/devices";
import { floorUnder } from "../world/floor";
import { isInBox, touchesChunk, type BlockBox, type Vec3 } from "../world/geometry";
import type { Scenery } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import { clamp } from "./numbers";

/** In player heights: how high the walls are left, and from how far a building opens. */
const wallHeight = 1.6;
const openingGap = 3;
/** A camera that circles looks in by the door, so there a room smaller than this keeps its roof. */
const hutArea = 36;

interface Cut {
  box: BlockBox;
  floorY: number;
  /** Blocks from here up are gone. */
  topY: number;
  /** Blocks under this all stay. */
  keptY: number;
}

export class Cutaway {
  /** Differs whenever the cuts do. */
  key = "";
  private readonly buildings: Buildings;
  private readonly doors: DeviceInfo[];
  private cuts: Cut[] = [];
  private standingY = Infinity;

  constructor(
    private readonly world: VoxelWorld,
    private readonly stage: Pick<Scenery, "player" | "framing" | "devices" | "script">,
  ) {
    this.buildings = new Buildings(
      world,
      stage.player.height,
      stage.framing === "area" ? undefined : hutArea,
    );
    this.doors = doorsOf(stage);
  }

  /** Of all buildings, or minus infinity where there is none. */
  get topStoreyY(): number {
    return Math.max(...this.buildings.all.flatMap(({ storeys }) => storeys));
  }

  get cutsAny(): boolean {
    return this.cuts.length > 0;
  }

  follow(feet: Vec3): void {
    // So neither a jump nor a step out over a stairwell changes the storey.
    this.standingY = clamp(this.standingY, floorUnder(this.world, feet), feet.y);
    const open = this.buildings.all.filter((building) => this.isOpen(building, feet));
    this.cuts = open.map((building) => this.cutOf(building));
    this.key = JSON.stringify(this.cuts);
  }

  /** In place of `follow`: takes off the whole map from one height up. */
  slice(topY: number): void {
    const cut = { box: this.world.bounds, floorY: -Infinity, topY, keptY: topY };
    this.cuts = topY < Infinity ? [cut] : [];
    this.key = JSON.stringify(this.cuts);
  }

  /** Differs whenever what is cut from a chunk, or from the blocks that touch it, does. Empty for none. */
  keyOfChunk(chunkX: number, chunkZ: number): string {
    const near = this.cuts.filter(({ box }) => touchesChunk(box, chunkX, chunkZ));
    return near.length > 0 ? JSON.stringify(near) : "";
  }

  cutsBlock(x: number, y: number, z: number): boolean {
    const cut = this.cutAt(x, z);
    if (!cut || y < cut.keptY) return false;
    if (y >= cut.topY) return true;
    // A lintel or a low ceiling would hide the way under it.
    const headY = Math.ceil(cut.floorY + this.stage.player.height);
    if (y < headY) return false;
    for (let under = Math.ceil(cut.floorY); under < headY; ++under) {
      const isWall = this.world.solidHeight(x, under, z) > 0;
      if (isWall && !this.doors.some((door) => isInBox(door, x, under, z))) return false;
    }
    return true;
  }

  /** The height from which everything over a place is gone. */
  topAt({ x, z }: Vec3): number {
    return this.cutAt(Math.floor(x), Math.floor(z))?.topY ?? Infinity;
  }

  isIndoors(place: Vec3): boolean {
    return this.buildings.all.some((building) => gapToBuilding(building, place) === 0);
  }

  isAbove(feet: Vec3): boolean {
    return feet.y > this.topAt(feet);
  }

  /** On a lower storey, with a floor over them. */
  isBelow(feet: Vec3): boolean {
    const [x, z] = [Math.floor(feet.x), Math.floor(feet.z)];
    const floorY = this.cutAt(x, z)?.floorY ?? -Infinity;
    for (let y = Math.floor(feet.y + this.stage.player.height); y < floorY; ++y) {
      if (this.world.solidHeight(x, y, z) > 0) return true;
    }
    return false;
  }

  shows(feet: Vec3): boolean {
    return !this.isAbove(feet) && !this.isBelow(feet);
  }

  private isOpen(building: Building, feet: Vec3): boolean {
    const { framing, player, script } = this.stage;
    const gap = gapToBuilding(building, feet);
    // In a script's game, what hangs in the air is there to be jumped on, and must be seen.
    if (script && building.form !== "walled") {
      const isUnder = building.storeys.some((y) => y > this.standingY + player.height);
      return building.form === "deck" && gap === 0 && isUnder;
    }
    return framing === "area" || gap <= openingGap * player.height;
  }

  private cutAt(x: number, z: number): Cut | undefined {
    for (const cut of this.cuts) if (isInBox(cut.box, x, cut.box.min.y, z)) return cut;
    return undefined;
  }

  private cutOf({ box, storeys }: Building): Cut {
    const { height } = this.stage.player;
    const storey = storeyAt(storeys, this.standingY, height);
    const [floorY, nextY = Infinity] = storeys.slice(storey);
    // On a tall stair, the steps just ahead must stay.
    const wantedY = Math.max(floorY + wallHeight * height, this.standingY + height / 2);
    const topY = Math.min(Math.ceil(wantedY), Math.ceil(nextY) - 1);
    // A script's player may stand on what would pass for a lintel.
    const headY = Math.ceil(floorY + height);
    const keptY = this.stage.script ? Math.max(headY, Math.ceil(this.standingY)) : -Infinity;
    return { box, floorY, topY, keptY };
  }
}
