// Finds the parts of a map that have rooms under a roof, and the heights of their storeys.
import { airBlock } from "./block";
import type { BlockBox, Vec3 } from "./geometry";
import { usualPlayerHeight } from "./stage";
import { sectionIndexOf, type VoxelWorld } from "./voxel_world";

export interface Building {
  /** With its walls, and from the map's bottom to its top. */
  box: BlockBox;
  /** The heights of its floors, lowest first. A flat roof is one too. */
  storeys: number[];
  /** With no walls, it is one wide `deck` in the air, or else scattered `platforms`. */
  form: "walled" | "deck" | "platforms";
}

/** A column in which somebody can stand under a roof. */
interface Shelter {
  x: number;
  z: number;
  coveredFloors: number[];
  roofY: number;
}

/** A tree or a mushroom is no roof. */
const growingTextures = ["leaves", "bush", "spots", "bark"];
/** In blocks, for people of the usual size. Less is an arch, a porch or a cottage's eaves. */
const smallestRoomArea = 12;
const wallThickness = 2;
/** Of a building's area. The steps of a pitched roof must not pass for storeys. */
const leastStoreyShare = { covered: 0.05, open: 0.3 };
/** In player heights: how far under a storey somebody on its stairs counts as being on it. */
const landingDepth = 0.85;

/** Of the edge of a roof's shelter. */
const leastWalledShare = 0.3;
/** A deck has this many blocks, and they fill this share of the rectangle round them. */
const leastDeck = { area: 80, share: 0.6 };

const keyOf = (x: number, z: number) => x * 2 ** 18 + z;

function shelterAt(world: VoxelWorld, bodyHeight: number, x: number, z: number): Shelter | null {
  const coveredFloors: number[] = [];
  let floorY = Infinity;
  let roofY = 0;
  for (let y = world.bounds.min.y; y <= world.bounds.max.y; ++y) {
    const section = world.section(x >> 4, y >> 4, z >> 4);
    if (!section) y |= 15;
    while (section && ~y & 15 && section[sectionIndexOf(x, y, z)] === airBlock) ++y;
    const height = world.solidHeight(x, y, z);
    if (height === 0) continue;
    if (!growingTextures.includes(world.typeAt(x, y, z).texture)) {
      if (y - floorY >= bodyHeight) coveredFloors.push(floorY);
      roofY = y + height;
    }
    floorY = y + height;
  }
  return coveredFloors.length > 0 ? { x, z, coveredFloors, roofY } : null;
}

/** Groups the shelters that lie under one roof, or have only a wall between them. */
function roofsOf(shelters: readonly Shelter[], wall: number): Shelter[][] {
  const left = new Map(shelters.map((shelter) => [keyOf(shelter.x, shelter.z), shelter]));
  const roofs: Shelter[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const roof = [first];
    const join = (x: number, z: number) => {
      const next = left.get(keyOf(x, z));
      if (next && left.delete(keyOf(x, z))) roof.push(next);
    };
    for (const { x, z } of roof) {
      for (let step = -wall - 1; step <= wall + 1; ++step) {
        join(x + step, z);
        join(x, z + step);
      }
    }
    roofs.push(roof);
  }
  return roofs;
}

/** How many squares of two by two shelters there are. */
function roomAreaOf(roof: readonly Shelter[]): number {
  const keys = new Set(roof.map(({ x, z }) => keyOf(x, z)));
  const isCorner = ({ x, z }: Shelter) =>
    keys.has(keyOf(x + 1, z)) && keys.has(keyOf(x, z + 1)) && keys.has(keyOf(x + 1, z + 1));
  return roof.filter(isCorner).length;
}

/** The widest floors, of which no two are nearer than a body is tall. */
function storeysOf(roof: readonly Shelter[], bodyHeight: number): number[] {
  const weights = new Map<number, number>();
  const add = (y: number, leastShare: number) =>
    weights.set(y, (weights.get(y) ?? 0) + 1 / (leastShare * roof.length));
  for (const { coveredFloors, roofY } of roof) {
    for (const y of coveredFloors) add(y, leastStoreyShare.covered);
    add(roofY, leastStoreyShare.open);
  }
  const storeys: number[] = [];
  for (const [y, weight] of [...weights].sort(([, one], [, other]) => other - one)) {
    const isApart = storeys.every((other) => Math.abs(other - y) > bodyHeight);
    if (storeys.length === 0 || (weight >= 1 && isApart)) storeys.push(y);
  }
  return storeys.sort((one, other) => one - other);
}

function boxRound(roof: readonly Shelter[], margin: number, bounds: BlockBox): BlockBox {
  const [min, max] = [
    { x: Infinity, y: bounds.min.y, z: Infinity },
    { x: -Infinity, y: bounds.max.y, z: -Infinity },
  ];
  for (const shelter of roof) {
    for (const axis of ["x", "z"] as const) {
      min[axis] = Math.min(min[axis], shelter[axis] - margin);
      max[axis] = Math.max(max[axis], shelter[axis] + margin);
    }
  }
  return { min, max };
}

function formOf(world: VoxelWorld, roof: readonly Shelter[]): Building["form"] {
  const keys = new Set(roof.map(({ x, z }) => keyOf(x, z)));
  const walls = roof.flatMap(({ x, z, coveredFloors }) =>
    [
      [x - 1, z],
      [x + 1, z],
      [x, z - 1],
      [x, z + 1],
    ]
      .filter(([nextX, nextZ]) => !keys.has(keyOf(nextX, nextZ)))
      .map(
        ([nextX, nextZ]) => world.solidHeight(nextX, Math.floor(coveredFloors[0] + 1), nextZ) > 0,
      ),
  );
  if (walls.filter(Boolean).length >= leastWalledShare * walls.length) return "walled";
  const { min, max } = boxRound(roof, 0, world.bounds);
  const rectangle = (max.x - min.x + 1) * (max.z - min.z + 1);
  return roof.length >= Math.max(leastDeck.area, leastDeck.share * rectangle)
    ? "deck"
    : "platforms";
}

/** From a place to a building in the x/z plane, and 0 inside it. */
export function gapToBuilding({ box: { min, max } }: Building, { x, z }: Vec3): number {
  return Math.max(0, min.x - x, x - max.x - 1, min.z - z, z - max.z - 1);
}

/** Which of some storeys, lowest first, feet at a height belong to. */
export function storeyAt(storeys: readonly number[], feetY: number, bodyHeight: number): number {
  return Math.max(0, storeys.filter((y) => y - landingDepth * bodyHeight <= feetY).length - 1);
}

/** A world's buildings, as far as its chunks have come. Each chunk is read once. */
export class Buildings {
  private readonly surveyed = new Set<string>();
  private readonly shelters: Shelter[] = [];
  private found: Building[] = [];
  private revision = -1;

  constructor(
    private readonly world: VoxelWorld,
    private readonly bodyHeight: number,
    private readonly leastRoomArea = smallestRoomArea,
  ) {}

  get all(): readonly Building[] {
    const { world, bodyHeight, shelters } = this;
    if (this.revision === world.revision) return this.found;
    this.revision = world.revision;
    const known = shelters.length;
    const { min, max } = world.sectionBounds;
    for (let x = min.x; x <= max.x; ++x) for (let z = min.z; z <= max.z; ++z) this.survey(x, z);
    if (shelters.length === known) return this.found;

    const scale = bodyHeight / usualPlayerHeight;
    const wall = Math.round(wallThickness * scale);
    this.found = roofsOf(shelters, wall)
      .filter((roof) => roomAreaOf(roof) >= this.leastRoomArea * scale ** 2)
      .map((roof) => ({
        box: boxRound(roof, wall, world.bounds),
        storeys: storeysOf(roof, bodyHeight),
        form: formOf(world, roof),
      }));
    return this.found;
  }

  private survey(chunkX: number, chunkZ: number): void {
    const key = `${chunkX} ${chunkZ}`;
    if (!this.world.isLoaded(chunkX, chunkZ) || this.surveyed.has(key)) return;
    this.surveyed.add(key);
    for (let column = 0; column < 256; ++column) {
      const x = chunkX * 16 + (column & 15);
      const z = chunkZ * 16 + (column >> 4);
      const shelter = shelterAt(this.world, this.bodyHeight, x, z);
      if (shelter) this.shelters.push(shelter);
    }
  }
}
