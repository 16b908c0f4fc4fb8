import { Box3, Group, Mesh, Vector3, type ShaderMaterial, type WebGLRenderer } from "three";
import type { DeviceInfo } from "../../world/devices";
import { isInBox, type Vec3 } from "../../world/geometry";
import type { VoxelWorld } from "../../world/voxel_world";
import { drawOrder } from "../atmosphere";
import type { Cutaway } from "../cutaway";
import { quadGeometry } from "../quad_geometry";
import { doorwayOf, meshDoor, type Extent } from "./door_leaf";
import { terrainLayout } from "./faces";
import { Mesher, surfaces, type ChunkMesh, type Surface } from "./mesher";
import type { ShadowMap } from "./shadow_map";
import { groundAround, meshSurroundings, woodDepthOf, type Setting } from "./surroundings";

/** Water comes before the marks, so that a cone shows on a pond that players wade through. */
const orders: Record<Surface, number> = {
  solid: drawOrder.terrain,
  plants: drawOrder.terrain,
  water: drawOrder.water,
  clear: drawOrder.glass,
};

/** The chunks of a region are drawn together, in at most one call for each surface. */
const regionChunks = 4;
/** While chunks stream in, shadows are baked again no more often than this. */
const bakeIntervalMs = 700;
/** A door's shadow follows once it has been still for this long. */
const restMs = 100;

interface Chunk {
  x: number;
  z: number;
  /** Changes when this chunk or a block next to it does, or what is cut from it. */
  stamp: string;
  mesh?: ChunkMesh;
}

const doorPart = ({ min }: DeviceInfo) => `door ${min.x} ${min.y} ${min.z}`;

const regionOf = ({ x, z }: Chunk) =>
  `${Math.floor(x / regionChunks)} ${Math.floor(z / regionChunks)}`;

/** Keeps the meshes of a world and its surroundings up to date, a little on each frame. */
export class Terrain {
  readonly group = new Group();
  private readonly mesher: Mesher;
  private readonly chunks = new Map<string, Chunk>();
  private readonly parts = new Map<string, Mesh[]>();
  private readonly stale = new Set<Chunk>();
  private seenRevision = -1;
  private seenCutKey = "";
  private groundKey = "";
  /** Null until shadows have been baked once. */
  private nextBakeMs: number | null = null;
  private shadowsStale = true;

  constructor(
    readonly world: VoxelWorld,
    readonly blockScale: number,
    readonly doors: readonly DeviceInfo[],
    private readonly setting: Setting,
    private readonly materials: Record<Surface, ShaderMaterial>,
    private readonly shadows: ShadowMap,
  ) {
    this.mesher = new Mesher(world, blockScale);
    for (const door of doors) {
      this.replace(doorPart(door), this.createMeshes(meshDoor(world, door, blockScale)));
    }
  }

  get pending(): number {
    return this.stale.size + Number(this.shadowsStale || this.seenRevision !== this.world.revision);
  }

  /** Meshes the stale chunks nearest to `focus`, for about `budgetMs`. */
  update(gl: WebGLRenderer, focus: Vec3, cutaway: Cutaway, budgetMs: number): void {
    const isRecut = this.seenCutKey !== cutaway.key;
    if (isRecut || this.seenRevision !== this.world.revision) this.findStale(cutaway);
    if (isRecut) this.bakeIn(0);
    if (this.stale.size > 0) this.meshStale(focus, cutaway, performance.now() + budgetMs);
    const due =
      this.nextBakeMs === null || (this.stale.size === 0 && performance.now() >= this.nextBakeMs);
    if (this.shadowsStale && due) this.finish(gl);
  }

  /** Fits a door's blocks into `leaf`, or hides them. */
  placeDoor(door: DeviceInfo, leaf: Extent | null): void {
    const whole = doorwayOf(door);
    const { from, to } = leaf ?? whole;
    const scale = new Vector3()
      .copy(to)
      .sub(from)
      .divide(new Vector3().copy(whole.to).sub(whole.from));
    for (const mesh of this.parts.get(doorPart(door)) ?? []) {
      if (mesh.visible === (leaf !== null) && mesh.scale.equals(scale)) continue;
      mesh.visible = leaf !== null;
      mesh.scale.copy(scale);
      mesh.position.copy(whole.from).multiply(scale).negate().add(from);
      this.shadowsStale = true;
      this.bakeIn(restMs);
    }
  }

  /** For when the graphics context has lost them. */
  forgetShadows(): void {
    this.shadowsStale = true;
    this.nextBakeMs = null;
  }

  dispose(): void {
    for (const name of [...this.parts.keys()]) this.replace(name, []);
    this.group.removeFromParent();
  }

  private bakeIn(delayMs: number): void {
    if (this.nextBakeMs !== null) this.nextBakeMs = performance.now() + delayMs;
  }

  private findStale(cutaway: Cutaway): void {
    const { world } = this;
    const { min, max } = world.sectionBounds;
    this.seenRevision = world.revision;
    this.seenCutKey = cutaway.key;
    for (let x = min.x; x <= max.x; ++x) {
      for (let z = min.z; z <= max.z; ++z) {
        const chunk = this.chunks.get(`${x} ${z}`) ?? { x, z, stamp: "" };
        const revision = world.chunkRevision(x, z);
        const stamp = revision > 0 ? `${revision} ${cutaway.keyOfChunk(x, z)}` : "";
        if (stamp === chunk.stamp) continue;
        chunk.stamp = stamp;
        this.chunks.set(`${x} ${z}`, chunk);
        this.stale.add(chunk);
      }
    }
  }

  private meshStale(focus: Vec3, cutaway: Cutaway, deadlineMs: number): void {
    const omits = (x: number, y: number, z: number) =>
      cutaway.cutsBlock(x, y, z) || this.doors.some((door) => isInBox(door, x, y, z));
    const gap = ({ x, z }: Chunk) => Math.hypot(x * 16 + 8 - focus.x, z * 16 + 8 - focus.z);
    const nearestFirst = [...this.stale].sort((a, b) => gap(a) - gap(b));
    // A region at a time, because each is joined and sent to the GPU whole.
    for (const region of new Set(nearestFirst.map(regionOf))) {
      for (const chunk of nearestFirst.filter((other) => regionOf(other) === region)) {
        chunk.mesh = this.mesher.mesh(chunk.x, chunk.z, omits);
        this.stale.delete(chunk);
        if (performance.now() > deadlineMs) break;
      }
      if (![...this.stale].some((chunk) => regionOf(chunk) === region)) this.joinRegion(region);
      if (performance.now() > deadlineMs) return;
    }
  }

  private joinRegion(region: string): void {
    const chunks = [...this.chunks.values()].filter((chunk) => regionOf(chunk) === region);
    this.replace(region, this.createMeshes(chunks.flatMap(({ mesh }) => mesh ?? [])));
    this.shadowsStale = true;
  }

  private createMeshes(chunkMeshes: readonly ChunkMesh[]): Mesh[] {
    return surfaces.flatMap((surface) => {
      const pieces = chunkMeshes.map((mesh) => mesh[surface]);
      const values = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
      pieces.reduce((at, piece) => (values.set(piece, at), at + piece.length), 0);
      return values.length > 0 ? [this.createMesh(values, surface, orders[surface])] : [];
    });
  }

  /** Fits the surroundings and the shadows to the chunks that are meshed. */
  private finish(gl: WebGLRenderer): void {
    const ground = groundAround(this.world, this.setting);
    const groundKey = `${ground.y} ${ground.look.topColor}`;
    if (groundKey !== this.groundKey) {
      this.groundKey = groundKey;
      const pieces = meshSurroundings(
        this.world,
        ground,
        this.blockScale,
        this.setting.isOpenToSouth,
      );
      const toMesh = (values: Float32Array) =>
        this.createMesh(values, "solid", drawOrder.surroundings);
      this.replace("surroundings", pieces.map(toMesh));
    }

    const { min, max } = this.world.bounds;
    const margin = woodDepthOf(this.blockScale);
    const box = new Box3();
    for (const { x, z } of this.chunks.values()) {
      box.expandByPoint(new Vector3(x * 16 + 8, 0, z * 16 + 8));
    }
    if (box.isEmpty()) box.expandByPoint(new Vector3(min.x, 0, min.z));
    box.expandByScalar(margin + 8);
    box.min.y = min.y - 1;
    box.max.y = Math.max(max.y + 2, ground.y + margin / 2);
    const solids = [...this.parts.values()]
      .flat()
      .filter((mesh) => mesh.visible && mesh.material === this.materials.solid);
    this.shadows.bake(gl, solids, box);
    this.shadowsStale = false;
    this.nextBakeMs = performance.now() + bakeIntervalMs;
  }

  private createMesh(values: Float32Array, surface: Surface, order: number): Mesh {
    const mesh = new Mesh(quadGeometry(values, terrainLayout).geometry, this.materials[surface]);
    mesh.renderOrder = order;
    return mesh;
  }

  private replace(name: string, meshes: Mesh[]): void {
    for (const old of this.parts.get(name) ?? []) {
      old.geometry.dispose();
      old.removeFromParent();
    }
    this.parts.set(name, meshes);
    for (const mesh of meshes) this.group.add(mesh);
  }
}
