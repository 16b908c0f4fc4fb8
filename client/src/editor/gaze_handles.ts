// An arrow before each guard, which turns him.
import type { Frame, GuardFrame } from "../render/frame";
import type { Moment } from "../render/moment";
import type { Shot } from "../render/shot";
import { directionOf, scaled, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import type { Bench } from "./bench";
import { plus } from "./cells";
import { Handle } from "./handle";
import type { PlaceLayer } from "./place_layer";
import { setting } from "./places";
import type { Scene } from "./scene";
import { colors, line } from "./sketch";
import type { Layer } from "./view";

const armPixels = 56;

/** In the guard's view it turns only the frozen gaze, and otherwise the one that the map gives. */
export class GazeHandles implements Layer {
  private guards: readonly GuardFrame[] = [];
  private readonly handles: Handle[] = [];
  private turning: { guard: number; yawDeg: number } | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly places: PlaceLayer,
    private readonly scene: Scene,
  ) {
    bench.view.layers.push(this);
  }

  cast(frame: Frame): void {
    const { turning } = this;
    this.guards = frame.guards = frame.guards.map((guard, at) =>
      at === turning?.guard ? { ...guard, yawDeg: turning.yawDeg } : guard,
    );
  }

  paint(moment: Moment): void {
    this.guards.forEach((guard, at) => {
      const tip = this.tipOf(at, moment.overlay.shot);
      if (tip) line(moment, guard.position, tip, { color: colors.chalk });
    });
  }

  follow(shot: Shot): void {
    while (this.handles.length < this.guards.length)
      this.handles.push(this.handleFor(this.handles.length));
    this.handles.forEach((handle, at) => handle.place(shot, this.tipOf(at, shot)));
  }

  private tipOf(index: number, shot: Shot): Vec3 | null {
    const guard = this.guards.at(index);
    const isWanted = this.scene.isOn || this.places.selected?.key === `guards[${index}]`;
    if (!guard || !isWanted || guard.position.y > this.bench.view.topY) return null;
    const blocks = armPixels / shot.pixelsPerBlock(shot.project(guard.position).depth);
    return plus(guard.position, scaled(directionOf(guard.yawDeg), blocks));
  }

  private handleFor(guard: number): Handle {
    return new Handle(this.bench.view, "gaze", {
      drag: (aim) => {
        const { position } = this.guards[guard];
        const toward = aim.onPlane("y", position.y);
        if (!toward) return;
        const yawDeg = Math.round(yawOf(wayBetween(position, toward)));
        if (this.scene.isOn) this.scene.turn(guard, yawDeg);
        else this.turning = { guard, yawDeg };
      },
      drop: () => void this.keepTurn(),
    }).name(`Gaze of guard ${guard + 1}`);
  }

  private async keepTurn(): Promise<void> {
    const { turning } = this;
    const place = this.places.places.find(({ key }) => key === `guards[${turning?.guard}]`);
    if (!turning || !place) return;
    const changes = setting(place, "yaw_deg", turning.yawDeg);
    await this.bench.level.edit(`turning ${place.title}`, { changes });
    this.turning = null;
    this.bench.view.redraw();
  }
}
