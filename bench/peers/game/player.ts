// One player's part of minigames/stealth/: body, footsteps, meter, reach and camera.
import { type Body, gaitOf, type Input, movedBody } from "../../../client/src/motion/movement";
import { airBlock } from "../../../client/src/world/block";
import { distanceBetween, flatDistance, raised } from "../../../client/src/world/geometry";
import { type Vec3, yawOf } from "../../../client/src/world/geometry";
import { firstBlockAlong } from "../../../client/src/world/ray";
import { isSeen, judgeSight } from "../../../client/src/world/sight";
import type { CameraDirective, Gait } from "../../../client/src/world/stage";
import type { Cat } from "./cat";
import { type Level, tickRate, ticksIn } from "./level";

const { floor } = Math;
const blockOf = ({ x, y, z }: Vec3): Vec3 => ({ x: floor(x), y: floor(y), z: floor(z) });
const same = (a: Vec3, b: Vec3 | null) => b !== null && a.x === b.x && a.y === b.y && a.z === b.z;

export class Player {
  body: Body;
  yawDeg = 0;
  gait: Gait = "walk";
  moving = false;
  seen = false;
  sheltered = false;
  meter = 0;
  heldTicks = 0;
  noises = 0;
  catches = 0;
  private interacting = false;
  private underfoot: Vec3 | null = null;
  private sprintedTicks = 0;
  private quietUntilTick = 0;
  private shelteredUntilTick = 0;

  constructor(private readonly level: Level) {
    this.body = this.bodyAtSpawn();
  }

  /** Says whether the step made a sound. */
  step(input: Input): boolean {
    const { world, stage, settings } = this.level;
    const before = this.body.position;
    this.body = movedBody(world, stage.player, input, 1 / tickRate, this.body);
    this.moving = !same(this.body.position, before);
    this.gait = gaitOf(stage.player, input);
    this.interacting = input.interact;
    if (input.moveX || input.moveZ) this.yawDeg = yawOf({ x: input.moveX, y: 0, z: input.moveZ });

    if (this.moving && this.gait === "sprint") ++this.sprintedTicks;
    const pounds = this.sprintedTicks === ticksIn(settings.noise.sprint_seconds);
    if (pounds) this.sprintedTicks = 0;
    const at = this.body.onGround ? blockOf(raised(this.body.position, -0.25)) : null;
    const creaks = at && !same(at, this.underfoot) && world.typeAt(at.x, at.y, at.z).creaks;
    this.underfoot = at;
    return creaks || pounds;
  }

  makeNoise(cat: Cat, tick: number): void {
    if (tick < this.quietUntilTick) return;
    this.quietUntilTick = tick + ticksIn(this.level.settings.noise.gap_seconds);
    ++this.noises;
    cat.hear(this.body.position);
  }

  beWatched(cat: Cat, tick: number): void {
    const { world, stage, post, settings } = this.level;
    this.sheltered = tick <= this.shelteredUntilTick;
    const verdict =
      cat.state === "awake" && !this.sheltered
        ? judgeSight(world, stage.sight, post.position, cat.yawDeg, this.body.position, this.chest)
        : null;
    this.seen = verdict !== null && isSeen(verdict.rule);
    const perSecond =
      verdict && this.seen
        ? verdict.weight / settings.meter.fill_seconds
        : -1 / settings.meter.drain_seconds;
    this.meter = Math.max(0, this.meter + perSecond / tickRate);
  }

  workOn(rope: Vec3): void {
    this.heldTicks = this.interacting && this.reaches(rope) ? this.heldTicks + 1 : 0;
  }

  beCaughtIfDue(tick: number): void {
    if (this.meter < 1 - 1e-9) return;
    this.body = this.bodyAtSpawn();
    this.meter = this.heldTicks = 0;
    this.shelteredUntilTick = tick + ticksIn(this.level.settings.player.shelter_seconds);
    ++this.catches;
  }

  camera(rope: Vec3): CameraDirective {
    const { world, stage, post, settings } = this.level;
    const { min_radius, radius_scale, height_scale, player_pull } = settings.camera;
    const cat = post.position;
    const feet = this.body.position;
    const radius = Math.max(min_radius, radius_scale * distanceBetween(cat, feet));
    const reach = radius / (flatDistance(cat, feet) || 1);
    const x = cat.x + (feet.x - cat.x) * reach;
    const z = cat.z + (feet.z - cat.z) * reach;
    let y = cat.y + height_scale * radius;
    while (world.blockAt(floor(x), floor(y), floor(z)) !== airBlock) y = floor(y) + 1.5;
    const aim = (eye: number, goal: number, head: number) =>
      ((eye + goal) / 2 + player_pull * head) / (1 + player_pull);
    const aimY = aim(cat.y + stage.sight.eyeHeight, rope.y, feet.y + stage.player.headHeight);
    return {
      position: { x, y, z },
      facing: { x: aim(cat.x, rope.x, feet.x), y: aimY, z: aim(cat.z, rope.z, feet.z) },
    };
  }

  private get chest(): number {
    const { chestHeight, crouchChestHeight } = this.level.stage.player;
    return this.gait === "crouch" ? crouchChestHeight : chestHeight;
  }

  private bodyAtSpawn(): Body {
    return { position: { ...this.level.spawn }, verticalSpeed: 0, onGround: true };
  }

  private reaches(rope: Vec3): boolean {
    const { world, stage } = this.level;
    if (distanceBetween(this.body.position, rope) > stage.objectiveReach) return false;
    const middle = raised(rope, 0.5);
    const stake = blockOf(middle);
    const isWall = (x: number, y: number, z: number) =>
      !same({ x, y, z }, stake) && world.solidHeight(x, y, z) > 0;
    return !firstBlockAlong(raised(this.body.position, this.chest), middle, isWall);
  }
}
