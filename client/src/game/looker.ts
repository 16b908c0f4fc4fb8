import type { GazeDriver } from "../net/gaze_driver";
import type { Frame } from "../render/frame";
import type { ClientPoint, Renderer } from "../render/renderer";
import type { Tool } from "./aimer";

/** Turns a played guard to the spot that is clicked. A pointer held to one side keeps him turning. */
export class Looker implements Tool {
  constructor(
    private readonly driver: () => GazeDriver | null,
    private readonly renderer: Renderer,
  ) {}

  isArmed(): boolean {
    return this.driver() !== null;
  }

  preview(): Partial<Frame> {
    return { headingDeg: this.driver()?.soughtDeg };
  }

  hold(pointer: ClientPoint, { guards }: Frame): void {
    this.driver()?.lookAt(this.renderer.pickOrLevel(pointer, guards.at(0)?.position.y ?? 0));
  }
}
