import type { Moment } from "../../render/moment";
import type { Vec3 } from "../../world/geometry";
import type { Aim, Face } from "../aim";
import type { Bench, Tool } from "../bench";
import { colors, outline } from "../sketch";

export interface Drag {
  face: Face;
  /** The far corner, in the layer of `face.outside`. */
  end: Vec3;
}

/** A tool that drags a rectangle along the face that was pressed. */
export abstract class RectangleTool implements Tool {
  abstract readonly hint: string;
  protected drag: Drag | null = null;
  private hovered: Vec3 | null = null;

  constructor(protected readonly bench: Bench) {}

  press(aim: Aim): void {
    const face = aim.firmFace;
    this.drag = face && { face, end: face.outside };
  }

  move(aim: Aim | null): void {
    const { drag } = this;
    if (drag) drag.end = aim?.along(drag.face, drag.end) ?? drag.end;
    this.hovered = drag ? null : (aim?.firmFace?.outside ?? null);
  }

  release(): void {
    const { drag } = this;
    this.drag = null;
    if (drag) this.finish(drag);
  }

  cancel(): boolean {
    const had = this.drag !== null;
    this.drag = null;
    return had;
  }

  paint(moment: Moment): void {
    const { hovered } = this;
    if (hovered) outline(moment, { min: hovered, max: hovered }, { color: colors.chalk });
  }

  protected abstract finish(drag: Drag): void;
}
