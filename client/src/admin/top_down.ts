// Draws a room from above, with +x to the right and +z down.
import type { Game } from "../protocol/mirror";
import { noChanges, withChanges } from "../world/block_changes";
import { storeyAt } from "../world/buildings";
import { devicesOf, sightWithLights, type Device } from "../world/devices";
import { directionOf, radiansPerDegree, type Vec3 } from "../world/geometry";
import { isSeen, judgeSight } from "../world/sight";
import { isWatching, type SightSettings, type Stage } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import { drawDevice } from "./device_marks";
import { FloorPlan, floorsOf } from "./floor_plan";
import type { Guard, Player, Point, RoomDetail } from "./replies";

const colors = { ink: "#2a1c14", paper: "#fffdf6", alarm: "#c62812", player: "#2f6fb0" };
const longSidePixels = 1100;
/** For all the cones together. A larger map is sampled more coarsely. */
const maxSightChecks = 16_000;

function vectorOf([x, y, z]: Point): Vec3 {
  return { x, y, z };
}

export class TopDown {
  /** The heights that it can be cut at, lowest first. */
  readonly floors: readonly number[];
  /** Among `floors`. At first it is the spawn's. */
  floor: number;
  private readonly stage: Stage;
  private readonly pen: CanvasRenderingContext2D;
  private readonly ground = document.createElement("canvas");
  private readonly pixelsPerBlock: number;
  private sight: SightSettings;
  private plan: FloorPlan;
  private planKey = "";

  constructor(
    canvas: HTMLCanvasElement,
    { stage, map }: Game,
    private readonly world: VoxelWorld,
  ) {
    this.stage = stage;
    this.sight = stage.sight;
    this.floors = floorsOf(world, stage.player.height, map.spawn.y);
    this.floor = storeyAt(this.floors, map.spawn.y, stage.player.height);
    this.plan = this.cutPlan();

    const { width, depth } = this.plan;
    const fit = longSidePixels / Math.max(width, depth);
    this.pixelsPerBlock = fit > 1 ? Math.floor(fit) : fit;
    canvas.width = width * this.pixelsPerBlock;
    canvas.height = depth * this.pixelsPerBlock;
    this.pen = canvas.getContext("2d")!;
  }

  draw(room: RoomDetail): void {
    const { pen } = this;
    const devices = devicesOf(this.stage, room.devices ?? []);
    this.follow(devices, room.changed_blocks);
    pen.imageSmoothingEnabled = false;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(this.ground, 0, 0, pen.canvas.width, pen.canvas.height);

    const watchers = room.guards.filter(({ pose }) => isWatching(pose));
    for (const guard of watchers) this.drawCone(guard, maxSightChecks / watchers.length);
    for (const device of devices.filter(({ position }) => this.isOnFloor(position))) {
      drawDevice(pen, device, devices, (place) => this.pixelOf(place));
    }
    this.stage.objectives.forEach(({ position }, index) => {
      this.drawAt(position, () => this.drawObjective(position, index, room.objectives_done));
    });
    const playing = room.players.filter(({ out }) => !out);
    for (const player of playing.filter(({ position }) => this.isOnFloor(vectorOf(position)))) {
      for (const guard of watchers) this.drawSightLine(guard, player);
    }
    for (const guard of room.guards)
      this.drawAt(vectorOf(guard.position), () => this.drawGuard(guard));
    for (const player of playing) {
      const member = room.members.find(({ seat }) => seat === player.seat);
      const name = `${member?.name ?? ""}${member?.bot ? " (bot)" : ""}`;
      this.drawAt(vectorOf(player.position), () => this.drawPlayer(player, name));
    }
  }

  /** Brings the blocks, the light and the plan up to the round's changes, the lights and the chosen floor. */
  private follow(devices: readonly Device[], changed: RoomDetail["changed_blocks"]): void {
    this.sight = sightWithLights(this.stage.sight, devices);
    const planKey = `${this.floor} ${changed}`;
    if (planKey === this.planKey) return;
    this.planKey = planKey;
    const batch = changed.map(([x, y, z, block]) => ({ position: { x, y, z }, block }));
    this.world.setChanges(withChanges(noChanges, batch));
    this.plan = this.cutPlan();
    const { width, depth, pixels } = this.plan;
    Object.assign(this.ground, { width, height: depth });
    this.ground.getContext("2d")!.putImageData(new ImageData(pixels, width, depth), 0, 0);
  }

  private cutPlan(): FloorPlan {
    const headY = this.floors[this.floor] + this.stage.player.height;
    return new FloorPlan(this.world, Math.ceil(headY) - 1);
  }

  private isOnFloor({ y }: Vec3): boolean {
    return storeyAt(this.floors, y, this.stage.player.height) === this.floor;
  }

  /** Faintly, if the place is on another floor. */
  private drawAt(place: Vec3, draw: () => void): void {
    this.pen.globalAlpha = this.isOnFloor(place) ? 1 : 0.22;
    draw();
    this.pen.globalAlpha = 1;
  }

  private pixelOf({ x, z }: { x: number; z: number }): [number, number] {
    const { min } = this.world.bounds;
    return [(x - min.x) * this.pixelsPerBlock, (z - min.z) * this.pixelsPerBlock];
  }

  private judge(guard: Guard, feet: Vec3, chestHeight: number) {
    const { position, yaw_deg } = guard;
    return judgeSight(this.world, this.sight, vectorOf(position), yaw_deg, feet, chestHeight);
  }

  /** Shades each place where a standing player would be seen, and outlines the whole sector. */
  private drawCone(guard: Guard, checks: number): void {
    const { pen, plan } = this;
    const { range, closeRange, fullAngleDeg } = this.stage.sight;
    const { min, max } = this.world.bounds;
    const [guardX, , guardZ] = guard.position.map(Math.floor);
    const reach = Math.ceil(Math.max(range, closeRange));
    const [left, right] = [Math.max(min.x, guardX - reach), Math.min(max.x, guardX + reach)];
    const [near, far] = [Math.max(min.z, guardZ - reach), Math.min(max.z, guardZ + reach)];
    const costly = (right - left + 1) * (far - near + 1) * (fullAngleDeg / 360);
    const step = Math.max(1, Math.ceil(Math.sqrt(costly / checks)));

    const side = step * this.pixelsPerBlock;
    pen.save();
    // Violet, because maps are full of the yellows and browns of wood.
    pen.fillStyle = guard.pose === "chasing" ? "#e8321a" : "#7c3aed";
    for (let z = near; z <= far; z += step) {
      for (let x = left; x <= right; x += step) {
        const feet = { x: x + 0.5, y: plan.floorAt(x, z), z: z + 0.5 };
        if (Number.isNaN(feet.y)) continue;
        const { rule, weight } = this.judge(guard, feet, this.stage.player.chestHeight);
        if (!isSeen(rule)) continue;
        pen.globalAlpha = 0.12 + 0.33 * weight;
        pen.fillRect(...this.pixelOf({ x, z }), side, side);
      }
    }

    const center = this.pixelOf(vectorOf(guard.position));
    const gaze = (guard.yaw_deg + 90) * radiansPerDegree;
    const half = (fullAngleDeg / 2) * radiansPerDegree;
    pen.globalAlpha = this.isOnFloor(vectorOf(guard.position)) ? 0.7 : 0;
    pen.beginPath();
    pen.moveTo(...center);
    pen.arc(...center, range * this.pixelsPerBlock, gaze - half, gaze + half);
    pen.closePath();
    this.stroke("#3d1a80", 2);
    pen.restore();
  }

  /** Solid to a player whom he sees. Dashed, with a mark on the cover, to one whom it hides. */
  private drawSightLine(guard: Guard, player: Player): void {
    const { chestHeight, crouchChestHeight } = this.stage.player;
    const feet = vectorOf(player.position);
    const { rule, blocker } = this.judge(
      guard,
      feet,
      player.crouching ? crouchChestHeight : chestHeight,
    );
    const seen = isSeen(rule) && isSeen(player.sight_rule);
    if (!seen && !(blocker && this.isOnFloor(vectorOf(guard.position)))) return;

    const { pen } = this;
    pen.setLineDash(seen ? [] : [10, 9]);
    pen.beginPath();
    pen.moveTo(...this.pixelOf(vectorOf(guard.position)));
    pen.lineTo(...this.pixelOf(feet));
    this.stroke(seen ? colors.alarm : colors.ink, seen ? 5 : 2.5);
    pen.setLineDash([]);
    if (blocker)
      this.dot(this.pixelOf({ x: blocker.x + 0.5, z: blocker.z + 0.5 }), 6, colors.paper);
  }

  private drawObjective(position: Vec3, index: number, done: number): void {
    const [x, y] = this.pixelOf(position);
    this.dot([x, y], 16, index === done ? "#ffc247" : index < done ? "#b9dcaa" : colors.paper);
    this.label(index < done ? "✓" : `${index + 1}`, x, y + 1, 0);
  }

  private drawGuard(guard: Guard): void {
    const { pen } = this;
    const [x, y] = this.pixelOf(vectorOf(guard.position));
    const gaze = directionOf(guard.yaw_deg);
    pen.beginPath();
    pen.moveTo(x + gaze.x * 32, y + gaze.z * 32);
    pen.lineTo(x - gaze.z * 13, y + gaze.x * 13);
    pen.lineTo(x + gaze.z * 13, y - gaze.x * 13);
    pen.fillStyle = colors.ink;
    pen.fill();
    const awake = guard.pose === "chasing" ? colors.alarm : "#e8821e";
    this.dot([x, y], 16, isWatching(guard.pose) ? awake : "#a9a3b8");
    this.label(guard.state, x, y + (gaze.z > 0 ? -34 : 36));
  }

  private drawPlayer(player: Player, name: string): void {
    const { pen } = this;
    const [x, y] = this.pixelOf(vectorOf(player.position));
    this.dot([x, y], 11, colors.player);
    pen.beginPath();
    pen.arc(x, y, 18, -Math.PI / 2, (2 * player.meter - 0.5) * Math.PI);
    this.stroke(colors.alarm, 6);
    this.label(name, x, y < 50 ? y + 36 : y - 34);
  }

  private stroke(color: string, width: number): void {
    this.pen.strokeStyle = color;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  private dot(center: [number, number], radius: number, color: string): void {
    this.pen.beginPath();
    this.pen.arc(...center, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = color;
    this.pen.fill();
    this.stroke(colors.ink, 3);
  }

  private label(text: string, x: number, y: number, haloPixels = 6): void {
    const { pen } = this;
    pen.font = "bold 22px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    const half = pen.measureText(text).width / 2 + haloPixels;
    const inside = Math.max(half, Math.min(x, pen.canvas.width - half));
    pen.strokeStyle = colors.paper;
    pen.lineWidth = haloPixels;
    if (haloPixels > 0) pen.strokeText(text, inside, y);
    pen.fillStyle = colors.ink;
    pen.fillText(text, inside, y);
  }
}
