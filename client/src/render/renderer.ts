import { Mesh, PerspectiveCamera, Scene, Vector3, WebGLRenderer, type Material } from "three";
import { doorsOf } from "../world/devices";
import { floorAlong } from "../world/floor";
import type { Vec3 } from "../world/geometry";
import { targetAlong, type Target } from "../world/pointing";
import { usualPlayerHeight, type Role, type Scenery } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import { createAtmosphere } from "./atmosphere";
import { Cones, paintSightLines } from "./cone/sight_marks";
import { Cutaway } from "./cutaway";
import { DeviceFigures } from "./devices/device_figures";
import { drawPointed, Effects } from "./effects";
import { drawAcorns } from "./figures/acorns";
import { Boxes } from "./figures/boxes";
import { Cast } from "./figures/cast";
import { Disguises } from "./figures/disguises";
import { FallingBlocks } from "./figures/falling_blocks";
import { drawLanterns } from "./figures/lanterns";
import { Objectives } from "./figures/objectives";
import { Things } from "./figures/things";
import type { Effect, Frame, RenderOptions, RenderStats } from "./frame";
import { Framer } from "./framing";
import { playerToUncover } from "./goal";
import { createLayers } from "./layers";
import { aimCamera, clearTheView, showEverything } from "./lens";
import { Lighting } from "./lighting";
import { Marks } from "./marks";
import { MindsEye } from "./minds_eye";
import type { Moment } from "./moment";
import { setNight } from "./nightfall";
import { clamp, lerp } from "./numbers";
import { Overlay } from "./overlay/overlay";
import { quadGeometry } from "./quad_geometry";
import { drawsInSoftware, QualityGovernor } from "./quality";
import { embodied, sceneryFor, roleInFocus } from "./roles";
import type { Area, Shot, Viewport } from "./shot";
import { createSky } from "./sky";
import { terrainLayout } from "./terrain/faces";
import { createTerrainMaterials } from "./terrain/materials";
import { ShadowMap } from "./terrain/shadow_map";
import { Terrain } from "./terrain/terrain";

/** A longer step in time, or one backward, is a cut. */
const maxStepSeconds = 2;

/** As a pointer event has it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

interface Staging {
  stage: Scenery;
  tickRate: number;
  map: { spawn: Vec3 };
}

/** The editor's view: no fog, nothing opened for a player, and marks of its own. */
export interface Workbench {
  /** Blocks from here up are left out. */
  topY: number;
  paint(moment: Moment): void;
}

/** All that is kept for one round. */
interface Round {
  staging: Staging;
  /** The staging's, for the role whose camera is looked through. */
  stage: Scenery;
  tickRate: number;
  terrain: Terrain;
  cutaway: Cutaway;
  lighting: Lighting;
  devices: DeviceFigures;
  cones: Cones;
  cast: Cast;
  objectives: Objectives;
  things: Things;
  fallingBlocks: FallingBlocks;
  effects: Effects;
  last?: Frame;
}

/** Draws a round on a canvas. Size the canvas with CSS: the renderer follows it. */
export class Renderer {
  /** May be changed at any time. */
  readonly options: RenderOptions = {
    reducedMotion: false,
    showCones: false,
    showSightLines: false,
    quality: "auto",
  };
  workbench: Workbench | null = null;
  private readonly gl: WebGLRenderer;
  private readonly overlay: Overlay;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly atmosphere = createAtmosphere();
  private readonly shadowMap = new ShadowMap(this.atmosphere);
  private readonly terrainMaterials = createTerrainMaterials(this.atmosphere);
  private readonly layers = createLayers(this.atmosphere);
  private readonly brushes = {
    figures: new Boxes(this.layers.figures),
    players: new Boxes(this.layers.players),
    ghosts: new Boxes(this.layers.ghosts),
    marks: new Marks(this.layers.marks, this.camera.position),
    overAll: new Marks(this.layers.overAll, this.camera.position),
  };
  private readonly disguises = new Disguises(this.terrainMaterials);
  private readonly mindsEye = new MindsEye();
  private readonly framer = new Framer();
  private readonly governor = new QualityGovernor();
  private round: Round | null = null;
  private size = "";

  /** Throws where WebGL 2 is missing. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.gl = new WebGLRenderer({ canvas, stencil: true, antialias: !drawsInSoftware() });
    this.overlay = new Overlay(canvas);
    // Or every mesh in it has its matrix worked out again on each frame.
    this.scene.matrixAutoUpdate = false;
    this.scene.add(createSky(this.atmosphere), this.disguises.group);
    for (const layer of Object.values(this.layers)) this.scene.add(layer.group);
    this.compileAhead();
    canvas.addEventListener("webglcontextrestored", () => this.round?.terrain.forgetShadows());
  }

  /** Starts a round's picture afresh. Chunks loaded into `world` later are picked up. */
  setStage(staging: Staging, world: VoxelWorld, role?: Role): void {
    const { tickRate, map } = staging;
    const stage = sceneryFor(staging.stage, role);
    this.disguises.clear();
    const blockScale =
      2 ** Math.max(0, Math.round(Math.log2(stage.player.height / usualPlayerHeight)));
    let terrain = this.round?.terrain;
    const doors = doorsOf(stage);
    const sameDoors = JSON.stringify(terrain?.doors) === JSON.stringify(doors);
    if (terrain?.world !== world || terrain.blockScale !== blockScale || !sameDoors) {
      terrain?.dispose();
      // With the spawn among them, a vault upstairs does not lift the meadow round its house.
      const heights = [map.spawn, ...stage.objectives.map(({ position }) => position)].map(
        ({ y }) => Math.floor(y),
      );
      const highestY = Math.min(...heights);
      // With no objective, the spawn may well be up in the air.
      const lawnY = stage.objectives.length > 0 ? highestY : world.bounds.min.y + 1;
      terrain = new Terrain(
        world,
        blockScale,
        doors,
        {
          highestY,
          lawnY,
          isOpenToSouth: stage.script !== undefined && stage.framing !== "subjects",
        },
        this.terrainMaterials,
        this.shadowMap,
      );
      this.scene.add(terrain.group);
    }
    this.round = {
      staging,
      stage,
      tickRate,
      terrain,
      cutaway: new Cutaway(world, stage),
      lighting: new Lighting(this.atmosphere, stage),
      devices: new DeviceFigures(terrain),
      cones: new Cones(world, stage),
      cast: new Cast(this.disguises),
      objectives: new Objectives(),
      things: new Things(stage),
      fallingBlocks: new FallingBlocks(),
      effects: new Effects(),
    };
  }

  /** `clear` is the part of the canvas that nothing covers, where the subjects are to be. */
  draw(given: Frame, clear?: Area): void {
    const startMs = performance.now();
    this.followRole(given);
    const { round, canvas } = this;
    const viewport = { width: canvas.clientWidth, height: canvas.clientHeight };
    if (!round || viewport.width === 0 || viewport.height === 0) return;
    this.resize(viewport);
    const frame = embodied(round.stage, given);
    const followed =
      frame.focusSeat === null ? frame.players.at(0) : playerToUncover(round.stage, frame);
    if (this.workbench) round.cutaway.slice(this.workbench.topY);
    else round.cutaway.follow(followed?.position ?? frame.camera.facing);
    round.lighting.follow(frame, round.cutaway);
    // A slow device gets a larger share of each frame, or its terrain would take ages to appear.
    const budgetMs = clamp(this.governor.usualFrameMs / 8, this.workbench ? 16 : 3, 120);
    round.terrain.update(this.gl, frame.camera.facing, round.cutaway, startMs + budgetMs);

    const moment = this.momentOf(round, frame);
    const shot = this.framer.shoot(round.stage, frame, viewport, moment.elapsedSeconds, clear);
    aimCamera(this.camera, shot);
    clearTheView(this.atmosphere, shot, moment, this.gl.getPixelRatio());
    if (this.workbench) showEverything(this.atmosphere);
    this.atmosphere.seconds.value = moment.idleSeconds % 3600;

    this.overlay.begin(shot);
    if (round.stage.sight.showCone || this.options.showCones)
      round.cones.paint(moment, budgetMs / 2);
    if (this.options.showSightLines) paintSightLines(moment);
    drawLanterns(moment, round.stage.sight.night?.lanterns ?? []);
    round.objectives.draw(moment);
    round.effects.draw(moment);
    round.cast.draw(moment, round.effects.quietSeconds(frame.timeSeconds));
    round.devices.draw(moment);
    drawAcorns(moment);
    round.things.draw(moment);
    round.fallingBlocks.draw(moment);
    if (frame.pointed) drawPointed(moment, frame.pointed);
    this.mindsEye.draw(moment);
    this.workbench?.paint(moment);
    this.overlay.end();
    for (const layer of Object.values(this.layers)) layer.flush();
    this.gl.render(this.scene, this.camera);
    round.last = { ...frame };
  }

  /** That of the last frame. */
  get shot(): Shot {
    return this.overlay.shot;
  }

  show(effect: Effect): void {
    this.round?.effects.add(effect);
  }

  /** The floor under a pointer event's clientX and clientY, or null if there is none. */
  pick(clientX: number, clientY: number): Vec3 | null {
    if (!this.round) return null;
    const farthest = this.farthestAt(clientX, clientY);
    return floorAlong(this.round.terrain.world, this.camera.position, farthest, this.isCut);
  }

  /** The block, or the one of `bodies`, that is under a pointer. */
  pickTarget({ clientX, clientY }: ClientPoint, bodies: readonly Target[]): Target | null {
    const segment = { from: this.camera.position, to: this.farthestAt(clientX, clientY) };
    return this.round && targetAlong(this.round.terrain.world, segment, bodies, this.isCut);
  }

  /** The floor under a pointer, or else the level plane at `y`. Over the horizon it is far away. */
  pickOrLevel({ clientX, clientY }: ClientPoint, y: number): Vec3 {
    const floor = this.pick(clientX, clientY);
    if (floor) return floor;
    const eye = this.camera.position;
    const farthest = this.farthestAt(clientX, clientY);
    const share = farthest.y < y ? (eye.y - y) / (eye.y - farthest.y) : 1;
    return { x: lerp(eye.x, farthest.x, share), y, z: lerp(eye.z, farthest.z, share) };
  }

  stats(): RenderStats {
    const { calls, triangles } = this.gl.info.render;
    return {
      drawCalls: calls,
      triangles,
      pendingMeshes: this.round?.terrain.pending ?? 0,
      pixelRatio: this.gl.getPixelRatio(),
      fovDeg: this.overlay.shot.fovDeg,
    };
  }

  dispose(): void {
    this.scene.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      object.geometry.dispose();
      (object.material as Material).dispose();
    });
    this.shadowMap.dispose();
    setNight(this.atmosphere);
    this.overlay.dispose();
    this.gl.dispose();
    this.round = null;
  }

  private readonly isCut = (x: number, y: number, z: number): boolean =>
    y >= this.atmosphere.cutHeight.value || (this.round?.cutaway.cutsBlock(x, y, z) ?? false);

  /** The GPU then compiles while the room is joined, and not in the frame that first needs a shader. */
  private compileAhead(): void {
    const { geometry } = quadGeometry(new Float32Array(0), terrainLayout);
    const samples = Object.values(this.terrainMaterials).map((one) => new Mesh(geometry, one));
    this.scene.add(...samples);
    this.gl.compile(this.scene, this.camera);
    this.scene.remove(...samples);
  }

  /** Each role has a framing of its own, and a replay may go from one to another. */
  private followRole(frame: Frame): void {
    if (!this.round) return;
    const { staging, stage, terrain } = this.round;
    const role = roleInFocus(stage, frame);
    if (role !== stage.role) this.setStage(staging, terrain.world, role);
  }

  private farthestAt(clientX: number, clientY: number): Vec3 {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * 2 - 1;
    const y = 1 - ((clientY - box.top) / box.height) * 2;
    return new Vector3(x, y, 1).unproject(this.camera);
  }

  private resize({ width, height }: Viewport): void {
    const governed = this.governor.pixelRatioAt(performance.now(), devicePixelRatio);
    const ratio = this.options.quality === "auto" ? governed : devicePixelRatio;
    const size = `${width} ${height} ${ratio}`;
    if (size !== this.size) this.gl.setDrawingBufferSize(width, height, ratio);
    this.size = size;
  }

  private momentOf(
    { lighting: { stage }, tickRate, terrain, cutaway, last }: Round,
    frame: Frame,
  ): Moment {
    const { reducedMotion } = this.options;
    const stepSeconds = frame.timeSeconds - (last?.timeSeconds ?? -Infinity);
    return {
      ...this.brushes,
      stage,
      cutaway,
      frame,
      tickRate,
      reducedMotion,
      world: terrain.world,
      vanished: terrain.world.takeVanished(),
      overlay: this.overlay,
      scale: stage.player.height / usualPlayerHeight,
      elapsedSeconds: stepSeconds >= 0 && stepSeconds <= maxStepSeconds ? stepSeconds : Infinity,
      idleSeconds: reducedMotion ? 0 : frame.timeSeconds,
    };
  }
}
