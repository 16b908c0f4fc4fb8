import { connectedPads, holdsThrow, padAim } from "../controls/gamepad";
import type { Stick } from "../controls/intent";
import type { Frame } from "../render/frame";
import type { ClientPoint } from "../render/renderer";
import { directionOf, wayBetween, yawOf, type Vec3 } from "../world/geometry";

/** Where the player aims: by the right stick while it is tilted, or else by a pointer. */
export interface Aim {
  pointer: ClientPoint | null;
  stick: Stick | null;
}

/** Something that is aimed at the scene. */
export interface Tool {
  isArmed(): boolean;
  /** What to show of its use, if that were now. */
  preview(aim: Aim, frame: Frame): Partial<Frame>;
  /** The pointer has lifted, or the trigger is pulled. */
  use?(aim: Aim, frame: Frame): void;
  /** The pointer is down. */
  hold?(pointer: ClientPoint, frame: Frame): void;
}

/** Follows the pointer and the right stick, for the first tool that is armed. */
export class Aimer {
  private readonly aim: Aim = { pointer: null, stick: null };
  private pressedId: number | null = null;
  private triggerDown = false;

  /** `lastFrame` gives what the player is looking at, which is what they aim by. */
  constructor(
    private readonly tools: readonly Tool[],
    private readonly lastFrame: () => Frame | null,
  ) {}

  /** Says whether a tool takes the press. */
  press(event: PointerEvent): boolean {
    if (!this.tool) return false;
    this.pressedId = event.pointerId;
    this.aim.pointer = event;
    this.hold();
    return true;
  }

  move(event: PointerEvent): void {
    const aims = event.pointerType === "mouse" || event.pointerId === this.pressedId;
    if (aims) this.aim.pointer = event;
  }

  lift(event: PointerEvent): void {
    if (event.pointerId !== this.pressedId) return;
    this.use({ ...this.aim, pointer: event });
    this.pressedId = null;
    this.aim.pointer = event.pointerType === "mouse" ? event : null;
  }

  leave({ pointerId }: PointerEvent): void {
    if (this.pressedId === null || pointerId === this.pressedId) {
      this.aim.pointer = this.pressedId = null;
    }
  }

  /** A trigger that is already down for a sprint does nothing when the stick then aims. */
  poll(): void {
    const pads = connectedPads();
    const down = pads.some(holdsThrow);
    this.aim.stick = pads.map(padAim).find(Boolean) ?? null;
    if (this.aim.stick && down && !this.triggerDown) this.use(this.aim);
    this.triggerDown = down;
    this.hold();
  }

  preview(frame: Frame): Partial<Frame> {
    return this.tool?.preview(this.aim, frame) ?? {};
  }

  private get tool(): Tool | undefined {
    return this.tools.find((tool) => tool.isArmed());
  }

  private use(aim: Aim): void {
    const frame = this.lastFrame();
    if (frame) this.tool?.use?.(aim, frame);
  }

  private hold(): void {
    const [frame, { pointer }] = [this.lastFrame(), this.aim];
    if (frame && pointer && this.pressedId !== null) this.tool?.hold?.(pointer, frame);
  }
}

/** A full tilt reaches the whole range. */
export function spotByStick(
  from: Vec3,
  { right, up }: Stick,
  { camera }: Frame,
  range: number,
): Vec3 {
  const ahead = directionOf(yawOf(wayBetween(camera.position, camera.facing)));
  const x = from.x + (ahead.x * up - ahead.z * right) * range;
  return { x, y: from.y, z: from.z + (ahead.z * up + ahead.x * right) * range };
}
