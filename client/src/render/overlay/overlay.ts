import { clamp } from "../numbers";
import { centeredCrop, contains, Shot, type Area, type ScreenPoint } from "../shot";
import type { Badge } from "./badges";

interface Style {
  scale?: number;
  alpha?: number;
  /** In radians, clockwise. */
  angle?: number;
}

type Property = "left" | "top" | "width" | "height" | "transform" | "opacity" | "background";

/** Badges are painted this much finer than CSS pixels, whatever the scene's resolution. */
const sharpness = 3;
const maxNudges = 2;

const rounded = (value: number, steps: number) => Math.round(value * steps) / steps;

function overlap(one: Area, other: Area): boolean {
  return (
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom - 0.5 &&
    other.top < one.bottom - 0.5
  );
}

/**
 * Badges over the canvas. Each is a small element of its own, so it stays sharp when the scene's
 * resolution drops and costs no draw call.
 */
export class Overlay {
  shot = new Shot(
    { position: { x: 0, y: 0, z: 0 }, facing: { x: 0, y: 0, z: 1 } },
    { width: 1, height: 1 },
    centeredCrop(60),
  );
  private readonly root = document.createElement("div");
  private shown = new Map<string, HTMLCanvasElement[]>();
  private spare = new Map<string, HTMLCanvasElement[]>();
  private taken: Area[] = [];
  /** Writing a style costs a parse even when it is the same. */
  private readonly written = new WeakMap<HTMLElement, Partial<Record<Property, string>>>();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.root.setAttribute("aria-hidden", "true");
    Object.assign(this.root.style, {
      position: "absolute",
      overflow: "hidden",
      pointerEvents: "none",
    });
  }

  begin(shot: Shot): void {
    const { canvas, root } = this;
    this.shot = shot;
    if (root.previousSibling !== canvas) canvas.after(root);
    const { offsetLeft, offsetTop } = canvas;
    this.write(root, "left", `${offsetLeft}px`);
    this.write(root, "top", `${offsetTop}px`);
    this.write(root, "width", `${shot.viewport.width}px`);
    this.write(root, "height", `${shot.viewport.height}px`);
    this.spare = this.shown;
    this.shown = new Map();
    this.taken = [];
  }

  put(badge: Badge, at: ScreenPoint, { scale = 1, alpha = 1, angle = 0 }: Style = {}): void {
    if (at.depth <= 0) return;
    const element = this.spare.get(badge.key)?.shift() ?? this.create(badge);
    this.shown.set(badge.key, [...(this.shown.get(badge.key) ?? []), element]);
    const [x, y] = [at.x - badge.width / 2, at.y - badge.height * (badge.centered ? 0.5 : 1)];
    // Chromium has a quick way to parse `translate` and `scale3d`, and none for `scale`.
    let transform = `translate(${rounded(x, 8)}px, ${rounded(y, 8)}px)`;
    if (angle !== 0) transform += ` rotate(${rounded(angle, 256)}rad)`;
    if (scale !== 1) transform += ` scale3d(${rounded(scale, 256)}, ${rounded(scale, 256)}, 1)`;
    this.write(element, "transform", transform);
    this.write(element, "opacity", String(alpha));
  }

  /** Darkens the scene from above and below, under the badges. At 1 a dim slit is left. */
  shutEyelids(share: number): void {
    const [lid, haze] = ["rgb(24 14 30 / 96%)", `rgb(24 14 30 / ${Math.round(72 * share)}%)`];
    const reach = Math.round(50 * share);
    const stops = `${lid} ${reach - 12}%, ${haze} ${reach}% ${100 - reach}%, ${lid} ${112 - reach}%`;
    this.write(this.root, "background", reach > 0 ? `linear-gradient(${stops})` : "");
  }

  /** Keeps `putClear` off a square round a point. */
  reserve({ x, y }: ScreenPoint, reachPx: number): void {
    this.taken.push({
      left: x - reachPx,
      top: y - reachPx,
      right: x + reachPx,
      bottom: y + reachPx,
    });
  }

  /**
   * Puts it a little higher if that keeps it off others that were put this way. Where that does not
   * help, or it would be under the HUD, it is left out: a crowd's names would hide the scene.
   */
  putClear(badge: Badge, at: ScreenPoint, style?: Style): void {
    const { clear } = this.shot;
    const x = clamp(at.x, clear.left + badge.width / 2, clear.right - badge.width / 2);
    const [left, right] = [x - badge.width / 2, x + badge.width / 2];
    for (let nudge = 0; nudge <= maxNudges; ++nudge) {
      const bottom = at.y - nudge * badge.height;
      const place = { left, right, bottom, top: bottom - badge.height };
      if (!contains(clear, { x: at.x, y: place.top })) return;
      if (this.taken.some((other) => overlap(place, other))) continue;
      this.taken.push(place);
      return this.put(badge, { ...at, x, y: bottom }, style);
    }
  }

  /** Takes away the badges that were not put since `begin`. */
  end(): void {
    for (const element of [...this.spare.values()].flat()) element.remove();
    this.spare.clear();
  }

  dispose(): void {
    this.root.remove();
  }

  private write(element: HTMLElement, property: Property, value: string): void {
    const written = this.written.get(element) ?? {};
    if (written[property] === value) return;
    element.style[property] = written[property] = value;
    this.written.set(element, written);
  }

  private create(badge: Badge): HTMLCanvasElement {
    const element = document.createElement("canvas");
    element.width = badge.width * sharpness;
    element.height = badge.height * sharpness;
    element.dataset.badge = badge.key.split(" ")[0];
    Object.assign(element.style, {
      position: "absolute",
      inset: "0 auto auto 0",
      width: `${badge.width}px`,
      height: `${badge.height}px`,
      transformOrigin: badge.centered ? "50% 50%" : "50% 100%",
      willChange: "transform",
    });
    const pen = element.getContext("2d", { willReadFrequently: true });
    pen?.scale(sharpness, sharpness);
    if (pen) badge.paint(pen);
    if (badge.minor) this.root.prepend(element);
    else this.root.append(element);
    return element;
  }
}
