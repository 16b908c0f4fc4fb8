// The meadow and the wood outside a map's bounds, so that the world never ends in a void.
import type { VoxelWorld } from "../../world/voxel_world";
import { blend, blueOf, greenOf, redOf, scatter } from "../numbers";
import { Faces, topSide, type Look } from "./faces";

const woodDepthBlocks = 46;
const meadowBlocks = 2000;
const maxTrees = 400;
const defaultGround: Look = { texture: "grass", color: 0x96693f, topColor: 0x7cb84e };
const trunk: Look = { texture: "bark", color: 0x77512f, topColor: 0x77512f };
const leafColors = [0x44893c, 0x3a7d45, 0x5a9c3f, 0x4f9440, 0x35734a, 0x6aa843, 0xdd9a38];
const winterGreen = 0x2c6350;

export interface Ground {
  look: Look;
  y: number;
}

export interface Setting {
  /** Anything higher along the map's edge is a wall or a hill. */
  highestY: number;
  /** Of the lawn round a map whose edge has no open ground. */
  lawnY: number;
  /** No trees stand on the +z side, where they would be in front of a low camera. */
  isOpenToSouth: boolean;
}

/** Trees grow less than people do, or those round a map of small blocks would hide it. */
function treeScaleOf(blockScale: number): number {
  return Math.sqrt(blockScale);
}

export function woodDepthOf(blockScale: number): number {
  return woodDepthBlocks * treeScaleOf(blockScale);
}

/** The commonest open ground along the map's edge, or else a lawn. */
export function groundAround(world: VoxelWorld, { highestY, lawnY }: Setting): Ground {
  const { min, max } = world.bounds;
  const votes = new Map<string, Ground & { count: number }>();
  const vote = (x: number, z: number) => {
    let y = min.y;
    while (y <= highestY && world.typeAt(x, y, z).stopsMovement) ++y;
    const look = world.typeAt(x, y - 1, z);
    if (y > highestY || !["grass", "soil"].includes(look.texture)) return;
    const key = `${y} ${look.name}`;
    votes.set(key, { look, y, count: (votes.get(key)?.count ?? 0) + 1 });
  };
  for (let x = min.x; x <= max.x; x += 4) for (const z of [min.z, max.z]) vote(x, z);
  for (let z = min.z; z <= max.z; z += 4) for (const x of [min.x, max.x]) vote(x, z);
  const ranked = [...votes.values()].sort((a, b) => b.count - a.count);
  return ranked[0] ?? { look: defaultGround, y: lawnY };
}

function isSnow({ topColor }: Look): boolean {
  return Math.min(redOf(topColor), greenOf(topColor), blueOf(topColor)) > 0.78;
}

function addTree(
  faces: Faces,
  x: number,
  { y, look: ground }: Ground,
  z: number,
  scale: number,
): void {
  const roll = (salt: number) => scatter(Math.round(x), Math.round(z), salt);
  const tier = (look: Look, radius: number, from: number, to: number) => {
    const reach = radius * scale;
    faces.box(
      look,
      [x - reach, y + from * scale, z - reach],
      [x + reach, y + to * scale, z + reach],
    );
  };
  const color = leafColors[Math.floor(roll(1) ** 1.4 * leafColors.length)];
  const leaves = isSnow(ground)
    ? { texture: "leaves", color: blend(color, winterGreen, 0.8), topColor: ground.topColor }
    : { texture: "leaves", color, topColor: blend(color, 0xd8e070, 0.12) };
  const stem = 2.5 + roll(2) * 3.5;
  const radius = 2.6 + roll(3) * 1.4;
  tier(trunk, 0.7, 0, stem);
  if (roll(4) < 0.35) {
    for (let step = 0; step < 3; ++step) {
      tier(leaves, radius * (1 - step / 3), stem + step * 2.5, stem + step * 2.5 + 2.5);
    }
    return;
  }
  tier(leaves, radius, stem, stem + 3.5);
  tier(leaves, radius - 1.2, stem + 3.5, stem + 5);
}

/** The vertices of the meadow, and then of each quarter of the wood. */
export function meshSurroundings(
  world: VoxelWorld,
  ground: Ground,
  blockScale: number,
  isOpenToSouth: boolean,
) {
  const { min, max } = world.bounds;
  const [west, east, north, south] = [min.x, max.x + 1, min.z, max.z + 1];
  const scale = treeScaleOf(blockScale);
  const meadow = new Faces(blockScale);
  const xs = [west - meadowBlocks, west, east, east + meadowBlocks];
  const zs = [north - meadowBlocks, north, south, south + meadowBlocks];
  for (const part of [0, 1, 2, 3, 5, 6, 7, 8]) {
    const [i, k] = [part % 3, Math.floor(part / 3)];
    meadow.side(ground.look, topSide, [xs[i], ground.y, zs[k]], [xs[i + 1], ground.y, zs[k + 1]]);
  }

  const quarters = [0, 1, 2, 3].map(() => new Faces(scale));
  const depth = woodDepthOf(blockScale);
  const area = 2 * depth * (east - west + south - north + 2 * depth);
  const spacing = Math.max(8 * scale, Math.sqrt(area / maxTrees));
  for (let i = 0; i * spacing < east - west + 2 * depth; ++i) {
    for (let k = 0; k * spacing < south - north + 2 * depth; ++k) {
      const x = west - depth + (i + 0.8 * scatter(i, k, 1)) * spacing;
      const z = north - depth + (k + 0.8 * scatter(i, k, 2)) * spacing;
      const outside = Math.max(west - x, x - east, north - z, z - south);
      if (outside < 4.5 * scale || (isOpenToSouth && z > south)) continue;
      const quarter = Number(2 * x > west + east) + 2 * Number(2 * z > north + south);
      addTree(quarters[quarter], x, ground, z, scale * (0.9 + (0.6 * outside) / depth));
    }
  }
  return [meadow, ...quarters].map((faces) => faces.take());
}
