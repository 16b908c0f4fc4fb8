/** A point or an offset, in blocks. Y is up. Block (i, j, k) covers [i, i + 1) on each axis. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A box of blocks. Both corners are inside it. */
export interface BlockBox {
  min: Vec3;
  max: Vec3;
}

export function isInBox({ min, max }: BlockBox, x: number, y: number, z: number): boolean {
  return x >= min.x && x <= max.x && y >= min.y && y <= max.y && z >= min.z && z <= max.z;
}

/** Whether a box has blocks in a 16 by 16 column, or right beside it. */
export function touchesChunk({ min, max }: BlockBox, chunkX: number, chunkZ: number): boolean {
  const overlaps = (chunk: number, low: number, high: number) =>
    (low - 1) >> 4 <= chunk && chunk <= (high + 1) >> 4;
  return overlaps(chunkX, min.x, max.x) && overlaps(chunkZ, min.z, max.z);
}

export const radiansPerDegree = Math.PI / 180;

export function raised(point: Vec3, height: number): Vec3 {
  return { x: point.x, y: point.y + height, z: point.z };
}

export function scaled({ x, y, z }: Vec3, factor: number): Vec3 {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function wayBetween(from: Vec3, to: Vec3): Vec3 {
  return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
}

export function distanceBetween(from: Vec3, to: Vec3): number {
  const { x, y, z } = wayBetween(from, to);
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance in the x/z plane. */
export function flatDistance(from: Vec3, to: Vec3): number {
  const { x, z } = wayBetween(from, to);
  return Math.sqrt(x * x + z * z);
}

/** The same direction, in (-180, 180]. */
export function wrapDegrees(degrees: number): number {
  const turn = degrees % 360;
  if (turn > 180) return turn - 360;
  return turn <= -180 ? turn + 360 : turn + 0;
}

/** The signed turn from one yaw to another, the short way. */
export function turnBetween(fromDeg: number, toDeg: number): number {
  return wrapDegrees(toDeg - fromDeg);
}

/** The yaw that looks along `way`: 0 along +z, 90 along -x. */
export function yawOf(way: Vec3): number {
  if (way.x === 0 && way.z === 0) return 0;
  return wrapDegrees(Math.atan2(-way.x, way.z) / radiansPerDegree);
}

/** The level unit vector that a yaw looks along. */
export function directionOf(yawDeg: number): Vec3 {
  const yaw = yawDeg * radiansPerDegree;
  return { x: -Math.sin(yaw), y: 0, z: Math.cos(yaw) };
}
