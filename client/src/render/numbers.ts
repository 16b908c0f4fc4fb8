export const fullTurn = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1 as `share` goes from 0 to 1, starting and stopping gently. */
export function smooth(share: number): number {
  const part = clamp(share, 0, 1);
  return part * part * (3 - 2 * part);
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

export function areEqual(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; ++at) if (one[at] !== other[at]) return false;
  return true;
}

/** The share of a gap that is closed in `seconds`, whatever the frame rate. */
export function easedShare(ratePerSecond: number, seconds: number): number {
  return 1 - Math.exp(-ratePerSecond * seconds);
}

/** A fixed, random-looking number in [0, 1) for some whole numbers. */
export function scatter(a: number, b: number, salt = 0): number {
  let bits = Math.imul(a, 374761393) + Math.imul(b, 668265263) + Math.imul(salt + 1, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const redOf = (color: number): number => ((color >> 16) & 255) / 255;
export const greenOf = (color: number): number => ((color >> 8) & 255) / 255;
export const blueOf = (color: number): number => (color & 255) / 255;

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

/** Mixes two 0xRRGGBB colours. */
export function blend(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}
