// The port of minigames/movement.cpp. It only predicts: the server alone decides.
import { flatDistance, type Vec3 } from "../world/geometry";
import type { Gait, PlayerSettings } from "../world/stage";
import type { VoxelWorld } from "../world/voxel_world";
import { sweep } from "./collision";

/** What a player presses for one step. */
export interface Input {
  /** In world axes. A move longer than 1 is shortened to 1. */
  moveX: number;
  moveZ: number;
  jump: boolean;
  sprint: boolean;
  crouch: boolean;
  interact: boolean;
}

export const noInput: Readonly<Input> = {
  moveX: 0,
  moveZ: 0,
  jump: false,
  sprint: false,
  crouch: false,
  interact: false,
};

/** All that one step of movement reads and writes. */
export interface Body {
  position: Vec3;
  verticalSpeed: number;
  onGround: boolean;
}

/** The same body with each of its three speeds multiplied, as a script may ask. */
export function hastened(player: PlayerSettings, speed: number): PlayerSettings {
  return {
    ...player,
    walkSpeed: player.walkSpeed * speed,
    sprintSpeed: player.sprintSpeed * speed,
    crouchSpeed: player.crouchSpeed * speed,
  };
}

/** Crouching wins over sprinting. */
export function gaitOf(player: PlayerSettings, input: Input): Gait {
  if (input.crouch && player.crouchSpeed > 0) return "crouch";
  return input.sprint && player.sprintSpeed > 0 ? "sprint" : "walk";
}

function speedOf(player: PlayerSettings, gait: Gait): number {
  if (gait === "crouch") return player.crouchSpeed;
  return gait === "sprint" ? player.sprintSpeed : player.walkSpeed;
}

/** Says whether anything was in the way. */
function slide(world: VoxelWorld, player: PlayerSettings, feet: Vec3, stride: Vec3): boolean {
  const stoppedX = sweep(world, player, feet, "x", stride.x);
  const stoppedZ = sweep(world, player, feet, "z", stride.z);
  return stoppedX || stoppedZ;
}

function walk(world: VoxelWorld, player: PlayerSettings, stride: Vec3, body: Body): void {
  const start = { ...body.position };
  const stopped = slide(world, player, body.position, stride);
  if (!stopped || !body.onGround || player.stepHeight === 0) return;

  const stepped = { ...start };
  sweep(world, player, stepped, "y", player.stepHeight);
  slide(world, player, stepped, stride);
  sweep(world, player, stepped, "y", start.y - stepped.y);
  if (flatDistance(start, stepped) > flatDistance(start, body.position)) body.position = stepped;
}

function fall(world: VoxelWorld, player: PlayerSettings, seconds: number, body: Body): void {
  const speed = Math.max(body.verticalSpeed - player.gravity * seconds, -player.maxFallSpeed);
  const rise = ((body.verticalSpeed + speed) / 2) * seconds;
  const stopped = sweep(world, player, body.position, "y", rise);
  body.onGround = stopped && rise < 0;
  body.verticalSpeed = stopped ? 0 : speed;
}

/** The body after one step of `seconds`. */
export function movedBody(
  world: VoxelWorld,
  player: PlayerSettings,
  input: Input,
  seconds: number,
  before: Body,
): Body {
  const body = { ...before, position: { ...before.position } };
  if (input.jump && body.onGround && player.jumpHeight > 0) {
    body.verticalSpeed = Math.sqrt(2 * player.gravity * player.jumpHeight);
    body.onGround = false;
  }
  const length = Math.sqrt(input.moveX * input.moveX + input.moveZ * input.moveZ);
  if (length > 0) {
    const scale = (speedOf(player, gaitOf(player, input)) * seconds) / Math.max(length, 1);
    walk(world, player, { x: input.moveX * scale, y: 0, z: input.moveZ * scale }, body);
  }
  fall(world, player, seconds, body);
  return body;
}
