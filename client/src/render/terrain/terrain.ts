import { Box3, Group, Mesh, Vector3, type ShaderMaterial, type WebGLRenderer } from "three";
import type { DeviceInfo } from "../../world/devices";
import { isInBox, touchesChunk, type Vec3 } from "../../world/geometry";
import type { VoxelWorld } from "../../world/voxel_world";
import { drawOrder } from "../atmosphere";
import type { Cutaway } from "../cutaway";
import { areEqual } from "../numbers";
import { quadGeometry, sphereRound } from "../quad_geometry";
import { doorwayOf, meshDoor, type Extent } from "./door_leaf";
import { terrainLayout } from "./faces";
import { Mesher, surfaces, type ChunkMesh, type Omits, type Surface } from "./mesher";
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
/** The first frame may take this much longer, so that it has ground in it. */
const firstMs = 120;

interface Chunk {
  x: number;
  z: number;
  region: Region;
  /** Changes when this chunk or a block next to it does, or what is cut from it. */
  stamp: string;
  mesh?: ChunkMesh;
}

interface Region {
  name: string;
  middle: Pick<Vec3, "x" | "z">;
  chunks: Chunk[];
  stale: Set<Chunk>;
  /** Those of which a chunk has a new mesh. */
  changed: Set<Surface>;
}

const doorPart = ({ min }: DeviceInfo) => `door ${min.x} ${min.y} ${min.z}`;

/** Keeps the meshes of a world and its surroundings up to date, a little on each frame. */
export class Terrain {
  readonly group = new Group();
  private readonly mesher: Mesher;
  private readonly chunks = new Map<string, Chunk>();
  private readonly parts = new Map<string, Mesh[]>();
  private readonly regions = new Map<string, Region>();
  /** Those that have stale chunks, or have yet to be joined. */
  private readonly stale = new Set<Region>();
  private seenRevision = -1;
  private seenCutKey = "";
  private groundKey = "";
  /** Null until shadows have been baked once. */
  private nextBakeMs: number | null = null;
  private shadowsStale = true;
  private wasPutOff = false;

  constructor(
    readonly world: VoxelWorld,
    readonly blockScale: number,
    readonly doors: readonly DeviceInfo[],
    private readonly setting: Setting,
    private readonly materials: Record<Surface, ShaderMaterial>,
    private readonly shadows: ShadowMap,
  ) {
    this.group.matrixAutoUpdate = false;
    this.mesher = new Mesher(world, blockScale);
    for (const door of doors) {
      const pieces = meshDoor(world, door, blockScale);
      this.replace(
        doorPart(door),
        surfaces.flatMap((surface) => this.join(pieces, surface)),
      );
    }
  }

  get pending(): number {
    return this.stale.size + Number(this.shadowsStale || this.seenRevision !== this.world.revision);
  }

  /** Meshes the stale chunks nearest to `focus`, until about `deadlineMs`. */
  update(gl: WebGLRenderer, focus: Vec3, cutaway: Cutaway, deadlineMs: number): void {
    const isFirst = this.nextBakeMs === null;
    const isRecut = this.seenCutKey !== cutaway.key;
    if (isRecut || this.seenRevision !== this.world.revision) this.findStale(cutaway);
    if (isRecut) this.bakeIn(0);
    if (this.stale.size > 0) this.meshStale(focus, cutaway, deadlineMs + (isFirst ? firstMs : 0));
    const nowMs = performance.now();
    const isDue = this.stale.size === 0 && nowMs >= (this.nextBakeMs ?? 0);
    // A frame that has spent its time on meshes leaves the shadows to the next.
    const isPutOff = nowMs > deadlineMs && !this.wasPutOff;
    this.wasPutOff = this.shadowsStale && isDue && isPutOff;
    if (isFirst || (this.shadowsStale && isDue && !isPutOff)) this.finish(gl);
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
      mesh.updateMatrix();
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
        const revision = world.chunkRevision(x, z);
        const chunk = this.chunks.get(`${x} ${z}`) ?? (revision > 0 ? this.addChunk(x, z) : null);
        const stamp = revision > 0 ? `${revision} ${cutaway.keyOfChunk(x, z)}` : "";
        if (!chunk || stamp === chunk.stamp) continue;
        chunk.stamp = stamp;
        chunk.region.stale.add(chunk);
        this.stale.add(chunk.region);
      }
    }
  }

  private addChunk(x: number, z: number): Chunk {
    const [column, row] = [Math.floor(x / regionChunks), Math.floor(z / regionChunks)];
    const name = `${column} ${row}`;
    const middle = { x: (column + 0.5) * regionChunks * 16, z: (row + 0.5) * regionChunks * 16 };
    const region = this.regions.get(name) ?? {
      name,
      middle,
      chunks: [],
      stale: new Set(),
      changed: new Set(),
    };
    const chunk = { x, z, region, stamp: "" };
    region.chunks.push(chunk);
    this.regions.set(name, region);
    this.chunks.set(`${x} ${z}`, chunk);
    return chunk;
  }

  /** A region at a time, because each is joined and sent to the GPU whole. */
  private meshStale(focus: Vec3, cutaway: Cutaway, deadlineMs: number): void {
    const gap = ({ middle }: Region) => Math.hypot(middle.x - focus.x, middle.z - focus.z);
    for (const region of [...this.stale].sort((a, b) => gap(a) - gap(b))) {
      for (const chunk of region.stale) {
        this.remesh(chunk, cutaway);
        region.stale.delete(chunk);
        if (region.stale.size > 0 && performance.now() > deadlineMs) return;
      }
      this.stale.delete(region);
      const pieces = region.chunks.flatMap(({ mesh }) => mesh ?? []);
      for (const surface of region.changed)
        this.replace(`${region.name} ${surface}`, this.join(pieces, surface));
      this.shadowsStale ||= region.changed.has("solid");
      region.changed.clear();
      if (performance.now() > deadlineMs) return;
    }
  }

  /** A changed block leaves most surfaces as they were, and often the whole of a chunk beside it. */
  private remesh(chunk: Chunk, cutaway: Cutaway): void {
    const mesh = this.mesher.mesh(chunk.x, chunk.z, this.omissionsIn(chunk, cutaway));
    for (const surface of surfaces) {
      if (!chunk.mesh || !areEqual(chunk.mesh[surface], mesh[surface]))
        chunk.region.changed.add(surface);
    }
    chunk.mesh = mesh;
  }

  /** Most chunks have none, which spares a question for each block. */
  private omissionsIn({ x: chunkX, z: chunkZ }: Chunk, cutaway: Cutaway): Omits | undefined {
    const doors = this.doors.filter((door) => touchesChunk(door, chunkX, chunkZ));
    if (doors.length === 0 && !cutaway.keyOfChunk(chunkX, chunkZ)) return undefined;
    return (x, y, z) => {
      for (const door of doors) if (isInBox(door, x, y, z)) return true;
      return cutaway.cutsBlock(x, y, z);
    };
  }

  /** One mesh, or none if the surface is empty. */
  private join(chunkMeshes: readonly ChunkMesh[], surface: Surface): Mesh[] {
    const pieces = chunkMeshes.map((mesh) => mesh[surface]);
    const values = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    pieces.reduce((at, piece) => (values.set(piece, at), at + piece.length), 0);
    return values.length > 0 ? [this.createMesh(values, surface, orders[surface])] : [];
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
    mesh.geometry.boundingSphere = sphereRound(values, terrainLayout);
    mesh.renderOrder = order;
    mesh.matrixAutoUpdate = false;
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
