// Shows the map's places, each with a handle that drags it, and marks those with a mistake.
import type { Frame, GuardFrame, PlayerFrame } from "../render/frame";
import type { Moment } from "../render/moment";
import type { Shot } from "../render/shot";
import { floorUnder } from "../world/floor";
import { raised, wayBetween, type Vec3 } from "../world/geometry";
import type { Aim } from "./aim";
import type { Bench } from "./bench";
import { boxBetween, cellOf, shifted, vecOf } from "./cells";
import { Handle } from "./handle";
import { moving, patrolOf, placeAt, placesIn, removing, type Place } from "./places";
import type { Mistake } from "./replies";
import { colors, outline, path } from "./sketch";
import type { Layer } from "./view";

export function standing(position: Vec3): PlayerFrame {
  const still = { moving: false, working: false, sheltered: false, out: false, seen: false };
  return { seat: 0, name: "", position, yawDeg: 0, gait: "walk", meter: 0, ...still };
}

function textOf({ kind, path }: Place): string {
  const last = path.at(-1);
  if (kind === "objective" || kind === "patrol") return `${Number(last) + 1}`;
  return kind === "guard" ? `G${Number(last) + 1}` : kind[0].toUpperCase();
}

export class PlaceLayer implements Layer {
  places: Place[] = [];
  private selectedKey = "";
  private mistakes: readonly Mistake[] = [];
  private readonly handles = new Map<string, Handle>();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly bench: Bench) {
    bench.view.layers.push(this);
    bench.level.watch(() => {
      this.places = placesIn(bench.level.draft.map);
      this.announce();
    });
  }

  get selected(): Place | undefined {
    return this.places.find(({ key }) => key === this.selectedKey);
  }

  /** At their posts, or where they are being dragged. */
  get guards(): GuardFrame[] {
    return this.places
      .filter(({ kind }) => kind === "guard")
      .map(({ position, entry }) => ({ position, yawDeg: entry.yaw_deg ?? 0, pose: "calm" }));
  }

  /** Calls `listener` now, and whenever the places or the selection change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** Called while a place is dragged. */
  onDrag = () => {};

  select(key: string): void {
    if (key === this.selectedKey) return;
    this.selectedKey = key;
    this.announce();
  }

  mark(mistakes: readonly Mistake[]): void {
    this.mistakes = mistakes;
    this.refreshHandles();
  }

  removeSelected(): void {
    const { selected, bench } = this;
    if (!selected || selected.kind === "spawn") return;
    this.select("");
    const changes = removing(bench.level.draft.map, selected);
    void bench.level.edit(`removing ${selected.title}`, { changes });
  }

  cast(frame: Frame): void {
    frame.guards = this.guards;
    frame.ghosts = this.places.flatMap(({ kind, position }) =>
      kind === "spawn" ? standing(position) : [],
    );
  }

  paint(moment: Moment): void {
    for (const place of this.places) {
      const { kind, key, entry, position } = place;
      if (kind === "guard") this.paintPatrol(moment, place);
      if (!entry.from || !entry.to || (kind === "door" && key !== this.selectedKey)) continue;
      const box = boxBetween(vecOf(entry.from), vecOf(entry.to));
      const saved = this.saved(key)?.position ?? position;
      outline(moment, shifted(box, wayBetween(cellOf(saved), cellOf(position))), {
        color: colors.honey,
      });
    }
  }

  follow(shot: Shot): void {
    for (const { key, position } of this.places)
      this.handles.get(key)?.place(shot, position.y <= this.bench.view.topY ? position : null);
  }

  private saved(wanted: string): Place | undefined {
    return placesIn(this.bench.level.draft.map).find(({ key }) => key === wanted);
  }

  private paintPatrol(moment: Moment, guard: Place): void {
    const keys = patrolOf(guard).map(({ key }) => key);
    const points = this.places.flatMap(({ key, position }) => (keys.includes(key) ? position : []));
    const isChosen = `${this.selectedKey}.`.startsWith(`${guard.key}.`);
    const route = [guard.position, ...points, ...points.slice(0, 1)].map((at) => raised(at, 0.1));
    path(
      moment,
      route,
      isChosen ? { color: colors.honey, pixels: 3 } : { color: colors.ink, alpha: 0.6 },
    );
  }

  private announce(): void {
    this.refreshHandles();
    for (const listener of this.listeners) listener();
  }

  private refreshHandles(): void {
    for (const [key, { element }] of this.handles) {
      if (this.places.some((place) => place.key === key)) continue;
      element.remove();
      this.handles.delete(key);
    }
    for (const place of this.places) {
      const handle = this.handles.get(place.key) ?? this.handleFor(place);
      const mistake = this.mistakes.find(({ path }) => placeAt(this.places, path) === place);
      const { element } = handle.name(place.title, textOf(place));
      element.ariaPressed = String(place.key === this.selectedKey);
      element.classList.toggle("mistaken", mistake !== undefined);
      if (mistake) element.title += `: ${mistake.message}`;
      this.handles.set(place.key, handle);
    }
    this.bench.view.redraw();
  }

  private handleFor({ key, kind }: Place): Handle {
    const handle = new Handle(this.bench.view, kind, {
      press: () => this.select(key),
      drag: (aim) => this.drag(aim),
      drop: () => {
        const [saved, to] = [this.saved(key), this.selected?.position];
        if (saved && to)
          void this.bench.level.edit(`moving ${saved.title}`, { changes: moving(saved, to) });
      },
    });
    handle.element.hidden = true;
    return handle;
  }

  private drag(aim: Aim): void {
    const { selected } = this;
    if (!selected) return;
    const { y } = selected.position;
    // What hangs in the air, or is blocks itself, keeps its height.
    const hangs =
      selected.kind === "marker" && floorUnder(this.bench.level.world, selected.position) < y;
    const onPlane = (hangs || selected.entry.from) && aim.onPlane("y", y);
    const level = onPlane && { x: Math.floor(onPlane.x) + 0.5, y, z: Math.floor(onPlane.z) + 0.5 };
    selected.position = level || (aim.floor() ?? selected.position);
    this.onDrag();
  }
}
