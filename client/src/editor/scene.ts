// The guard's view: frozen guards, a player to drag round them, and the server's verdict.
import type { Frame, GuardFrame } from "../render/frame";
import type { Moment } from "../render/moment";
import type { Shot } from "../render/shot";
import { floorUnder } from "../world/floor";
import { directionOf, distanceBetween, raised, scaled, type Vec3 } from "../world/geometry";
import type { Bench } from "./bench";
import { combined, plus, tripleOf, vecOf } from "./cells";
import { Handle } from "./handle";
import { standing, type PlaceLayer } from "./place_layer";
import type { Look, Verdict, Watch } from "./replies";
import { colors, glass, line, outline } from "./sketch";
import { complain, messageOf } from "./toast";
import type { Layer } from "./view";

export class Scene implements Layer {
  isOn = false;
  player: Vec3 | null = null;
  crouches = false;
  verdict: Verdict | null = null;
  /** Why the last question had no verdict. */
  trouble = "";
  /** Called whenever any of these changes. */
  onChange = () => {};
  /** By guard: how he differs from his post. */
  private frozen: Partial<GuardFrame>[] = [];
  private posts = "";
  private watchTimer: number | undefined;
  private asking: "no" | "once" | "again" = "no";
  private judged = Promise.resolve();
  private readonly handle: Handle;

  constructor(
    private readonly bench: Bench,
    private readonly places: PlaceLayer,
  ) {
    bench.view.layers.push(this);
    this.handle = new Handle(bench.view, "player", {
      drag: (aim) => {
        this.player = aim.floor(true) ?? this.player;
        this.changed();
      },
    }).name("Player", "P");
    places.onDrag = () => this.followPosts();
    bench.level.watchContent(() => {
      this.followPosts();
      void bench.view.waitFor(this.judged);
    });
  }

  get isFrozen(): boolean {
    return this.watchTimer === undefined;
  }

  get guards(): GuardFrame[] {
    return this.places.guards.map((guard, at) => ({ ...guard, ...this.frozen[at] }));
  }

  /** As the server takes it. */
  get request() {
    const guards = this.guards.map(({ position, yawDeg }) => ({
      position: tripleOf(position),
      yaw_deg: yawDeg,
    }));
    return { guards, player: this.player && tripleOf(this.player), crouch: this.crouches };
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.freeze();
    this.player ??= this.firstPlace();
    this.bench.view.showSight(this.isOn);
    this.changed();
  }

  crouch(crouches: boolean): void {
    this.crouches = crouches;
    this.changed();
  }

  turn(guard: number, yawDeg: number): void {
    this.freeze();
    this.frozen[guard] = { ...this.frozen[guard], yawDeg };
    this.changed();
  }

  /** Lets the guards do what they do in a round with no player, until they are frozen again. */
  async thaw(): Promise<void> {
    const watch = await this.bench.level.ask<Watch>("watch").catch(complain);
    if (!watch?.ticks.length || !this.isFrozen || !this.isOn) return;
    const tickMs = 1000 / watch.tick_rate;
    const startMs = performance.now();
    // A nap is not worth watching.
    const awake = watch.ticks.filter((guards) =>
      guards.some(({ pose }) => pose !== "asleep" && pose !== "waking"),
    );
    this.watchTimer = window.setInterval(() => {
      const guards =
        awake.at(Math.floor((performance.now() - startMs) / tickMs) % awake.length) ?? [];
      this.frozen = guards.map(({ position, yaw_deg }) => ({
        position: vecOf(position),
        yawDeg: yaw_deg,
      }));
      this.changed();
    }, tickMs);
  }

  freeze(): void {
    clearInterval(this.watchTimer);
    this.watchTimer = undefined;
    this.onChange();
  }

  cast(frame: Frame): void {
    if (!this.isOn || !this.player) return;
    const seen = this.verdict?.explanation.players[0].seen ?? false;
    frame.guards = this.guards;
    frame.players = [{ ...standing(this.player), gait: this.crouches ? "crouch" : "walk", seen }];
  }

  paint(moment: Moment): void {
    const judged = this.isOn && this.verdict?.explanation.players[0];
    if (!judged) return;
    const { player } = moment.stage;
    const chestHeight = this.crouches ? player.crouchChestHeight : player.chestHeight;
    const chest = raised(vecOf(judged.position), chestHeight);
    for (const look of judged.guards) paintLook(moment, look, chest);
  }

  follow(shot: Shot): void {
    this.handle.place(shot, this.isOn ? this.player : null);
  }

  /** In the first guard's cone. */
  private firstPlace(): Vec3 {
    const { game, world } = this.bench.level;
    const guard = this.guards.at(0);
    if (!guard) return game.map.spawn;
    const { range, closeRange } = game.stage.sight;
    const way = scaled(directionOf(guard.yawDeg), Math.min(range * 0.6, closeRange + 12));
    const { min, max } = world.bounds;
    const inside = combined(combined(plus(guard.position, way), min, Math.max), max, Math.min);
    return { x: Math.floor(inside.x) + 0.5, y: inside.y, z: Math.floor(inside.z) + 0.5 };
  }

  /** A guard whose post has changed goes back to it, and the player stays on the floor. */
  private followPosts(): void {
    const posts = JSON.stringify(this.places.guards);
    if (posts !== this.posts) {
      this.freeze();
      this.frozen = [];
    }
    this.posts = posts;
    if (this.player)
      this.player = { ...this.player, y: floorUnder(this.bench.level.world, this.player) };
    this.changed();
  }

  private changed(): void {
    if (this.isOn) this.judged = this.judge();
    this.bench.view.redraw();
    this.onChange();
  }

  /** One question is under way at a time, and the next is about the scene as it then is. */
  private async judge(): Promise<void> {
    if (this.asking !== "no") return void (this.asking = "again");
    this.asking = "once";
    this.verdict = await this.bench.level.ask<Verdict>("verdict", this.request).catch((error) => {
      this.freeze();
      this.trouble = messageOf(error);
      return null;
    });
    const isStale = this.asking !== "once";
    this.asking = "no";
    if (isStale) void this.judge();
    this.bench.view.redraw();
    this.onChange();
  }
}

function paintLook(moment: Moment, { position, seen, block }: Look, chest: Vec3): void {
  const eye = raised(vecOf(position), moment.stage.sight.eyeHeight);
  if (seen) return line(moment, eye, chest, { color: colors.ember, pixels: 4 });
  line(moment, eye, chest, { color: colors.chalk, pixels: 1.5, alpha: 0.6 });
  if (!block) return;
  const cell = vecOf(block.position);
  const middle = plus(cell, { x: 0.5, y: 0.5, z: 0.5 });
  const share = Math.min(1, distanceBetween(eye, middle) / distanceBetween(eye, chest));
  const stop = combined(eye, chest, (from, to) => from + (to - from) * share);
  line(moment, eye, stop, { color: colors.sky, pixels: 4 });
  glass(moment.overAll, { min: cell, max: cell }, colors.sky, 0.35);
  outline(moment, { min: cell, max: cell }, { color: colors.chalk });
}
