// The level on the game's own renderer. It draws only when something has changed.
import type { Frame } from "../render/frame";
import type { Moment } from "../render/moment";
import { Renderer } from "../render/renderer";
import type { Shot } from "../render/shot";
import { Aim } from "./aim";
import { Camera, fovDeg } from "./camera";
import type { Level } from "./level";
import { colors, outline } from "./sketch";

/** A step in time that the renderer takes for a cut, so that nothing is left half eased. */
const cutSeconds = 10;
const longestHoldMs = 40;

/** A part of the editor that shows something. Each of these is called for every frame. */
export interface Layer {
  /** Adds or moves figures. */
  cast?(frame: Frame): void;
  paint?(moment: Moment): void;
  /** Moves elements that lie over the picture. */
  follow?(shot: Shot): void;
}

export class View {
  readonly camera = new Camera();
  readonly layers: Layer[] = [];
  private readonly renderer: Renderer;
  private readonly workbench = { topY: Infinity, paint: (moment: Moment) => this.paint(moment) };
  private showsSight = false;
  private isDue = false;
  private frames = 0;
  private heldUntilMs = 0;

  /** Throws where WebGL 2 is missing. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly level: Level,
  ) {
    this.renderer = new Renderer(canvas);
    this.renderer.workbench = this.workbench;
    Object.assign(this.renderer.options, { reducedMotion: true, quality: "full" });
    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    level.watchContent(() => this.restage());
    this.showAll();
  }

  get shot(): Shot {
    return this.renderer.shot;
  }

  get isComplete(): boolean {
    return !this.isDue;
  }

  /** Blocks from here up are sliced off. */
  get topY(): number {
    return this.workbench.topY;
  }

  slice(topY: number): void {
    this.workbench.topY = topY;
    this.redraw();
  }

  /** Cones, and with them the night, in which one could not see to build. */
  showSight(shown: boolean): void {
    this.showsSight = shown;
    this.restage();
  }

  showAll(): void {
    const { world, game } = this.level;
    const aspect = this.canvas.clientWidth / Math.max(this.canvas.clientHeight, 1);
    this.camera.showAll(world.bounds, game.map.spawn.y, aspect || 1);
    this.redraw();
  }

  aim({ clientX, clientY }: { clientX: number; clientY: number }): Aim {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.aimAt(clientX - left, clientY - top);
  }

  /** From the picture's top left. */
  aimAt(x: number, y: number): Aim {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const ray = this.camera.ray((2 * x - width) / height, 1 - (2 * y) / height);
    return new Aim(this.level.world, ray, this.topY);
  }

  redraw(): void {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  /** Puts the next frame off for a moment, so that it can show `answer` too. */
  async waitFor(answer: Promise<void>): Promise<void> {
    this.heldUntilMs = performance.now() + longestHoldMs;
    await answer;
    this.heldUntilMs = 0;
  }

  private restage(): void {
    const { game, world } = this.level;
    const { sight } = game.stage;
    const shown = {
      ...sight,
      showCone: this.showsSight,
      night: this.showsSight ? sight.night : undefined,
    };
    this.renderer.setStage({ ...game, stage: { ...game.stage, sight: shown } }, world);
    this.redraw();
  }

  private draw(): void {
    this.isDue = false;
    if (performance.now() < this.heldUntilMs) return this.redraw();
    const { objectives, devices = [] } = this.level.game.stage;
    const frame: Frame = {
      timeSeconds: ++this.frames * cutSeconds,
      players: [],
      guards: [],
      focusSeat: null,
      things: [],
      devices: devices.map(() => ({ active: false, untilTick: 0, seats: [] })),
      objectives: objectives.map(() => ({ state: "waiting", progress: 0 })),
      objectivesDone: 0,
      objectiveProgress: 0,
      tick: 0,
      wariness: 0,
      won: false,
      camera: this.camera.directive,
      fovDeg,
    };
    for (const layer of this.layers) layer.cast?.(frame);
    this.renderer.draw(frame);
    for (const layer of this.layers) layer.follow?.(this.shot);
    if (this.canvas.clientHeight > 0 && this.renderer.stats().pendingMeshes > 0) this.redraw();
  }

  private paint(moment: Moment): void {
    const { min, max } = this.level.world.bounds;
    const top = { ...max, y: Math.min(max.y, this.topY - 1) };
    outline(moment, { min, max: top }, { color: colors.chalk, pixels: 1, alpha: 0.3 });
    for (const layer of this.layers) layer.paint?.(moment);
  }
}
