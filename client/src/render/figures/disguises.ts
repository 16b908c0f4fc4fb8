import { Group, Mesh, type ShaderMaterial } from "three";
import { noChanges, withChanges } from "../../world/block_changes";
import type { Vec3 } from "../../world/geometry";
import { cellOf } from "../../world/pointing";
import { VoxelWorld } from "../../world/voxel_world";
import { drawOrder } from "../atmosphere";
import type { PlayerFrame } from "../frame";
import type { Moment } from "../moment";
import { easedShare, lerp } from "../numbers";
import { quadGeometry } from "../quad_geometry";
import { terrainLayout } from "../terrain/faces";
import { Mesher, surfaces, type Surface } from "../terrain/mesher";

const snapRatePerSecond = 22;
/** Or its faces would flicker against those of the block that the world holds in its place. */
const swell = 1.004;

/** The block from the origin to (1, 1, 1), meshed in a world that holds nothing else. */
function meshBlock(world: VoxelWorld, block: number) {
  const position = { x: 0, y: 0, z: 0 };
  const alone = new VoxelWorld(world.blocks, { min: position, max: position });
  alone.setHalves(world.blocks.map((_, id) => world.halvesOf(id)));
  alone.setChanges(withChanges(noChanges, [{ position, block }]));
  alone.loadChunk(0, 0, []);
  return new Mesher(alone, 1).mesh(0, 0);
}

interface Costume {
  block: number;
  meshes: Mesh[];
  /** From 0 on the move to 1 on the grid. */
  snap: number;
}

/** Draws disguised players as blocks, in the terrain's own materials. */
export class Disguises {
  readonly group = new Group();
  private readonly costumes = new Map<number, Costume>();
  private readonly drawn = new Set<number>();

  constructor(private readonly materials: Record<Surface, ShaderMaterial>) {}

  /** Gives the middle of the block's base. `presence` is its size, from 0 to 1. */
  draw(moment: Moment, player: PlayerFrame, block: number, presence: number): Vec3 {
    const { position, moving, seat } = player;
    // The player's own step is drawn before the server has heard of it.
    const settled = player.settled === true && !moving;
    const costume = this.costumeFor(moment.world, player, block);
    costume.snap = lerp(
      costume.snap,
      Number(settled),
      easedShare(snapRatePerSecond, moment.elapsedSeconds),
    );
    const cell = cellOf(position);
    const hop = moving ? 0.12 * Math.abs(Math.sin(moment.idleSeconds * 11 + seat)) : 0;
    const base = {
      x: lerp(position.x, cell.x + 0.5, costume.snap),
      y: lerp(position.y + hop, cell.y, costume.snap),
      z: lerp(position.z, cell.z + 0.5, costume.snap),
    };
    const size = swell * presence;
    const isInWorld = settled && moment.world.blockAt(cell.x, cell.y, cell.z) === block;
    for (const mesh of costume.meshes) {
      mesh.visible = !isInWorld;
      mesh.scale.setScalar(size);
      mesh.position.set(base.x - size / 2, base.y, base.z - size / 2);
    }
    this.drawn.add(seat);
    return base;
  }

  /** Takes away those that were not drawn since the last call. */
  flush(): void {
    for (const seat of this.costumes.keys()) if (!this.drawn.has(seat)) this.remove(seat);
    this.drawn.clear();
  }

  clear(): void {
    for (const seat of this.costumes.keys()) this.remove(seat);
  }

  private costumeFor(world: VoxelWorld, { seat, settled }: PlayerFrame, block: number): Costume {
    const worn = this.costumes.get(seat);
    if (worn?.block === block) return worn;
    this.remove(seat);
    const values = meshBlock(world, block);
    const meshes = surfaces
      .filter((surface) => values[surface].length > 0)
      .map((surface) => {
        const { geometry } = quadGeometry(values[surface], terrainLayout);
        const mesh = new Mesh(geometry, this.materials[surface]);
        mesh.renderOrder = surface === "solid" ? drawOrder.terrain : drawOrder.glass;
        this.group.add(mesh);
        return mesh;
      });
    const costume = { block, meshes, snap: Number(settled ?? false) };
    this.costumes.set(seat, costume);
    return costume;
  }

  private remove(seat: number): void {
    for (const mesh of this.costumes.get(seat)?.meshes ?? []) {
      mesh.geometry.dispose();
      mesh.removeFromParent();
    }
    this.costumes.delete(seat);
  }
}
