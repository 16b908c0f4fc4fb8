import { connectedPads, holdsThrow, padAim } from "../controls/gamepad";
import type { Stick } from "../controls/intent";
import type { Link } from "../net/link";
import { unitsPerBlock } from "../protocol/packets";
import type { Frame } from "../render/frame";
import type { Renderer } from "../render/renderer";
import { carriesAcorn } from "../view/stakes";
import { directionOf, flatDistance, wayBetween, yawOf, type Vec3 } from "../world/geometry";
import { landingPlace, withinRange } from "../world/lob";

/** Aiming at one's own feet calls a throw off. */
const leastThrowBlocks = 1;

/** Aims the acorn that the player carries, by a pointer on the scene or by the right stick. */
export class Thrower {
  private pointer: { clientX: number; clientY: number } | null = null;
  private pressedId: number | null = null;
  private stick: Stick | null = null;
  private triggerDown = false;

  /** `lastFrame` gives what the player is looking at, which is what they aim by. */
  constructor(
    private readonly link: Link,
    private readonly renderer: Renderer,
    private readonly lastFrame: () => Frame | null,
  ) {}

  /** Says whether the press begins a throw, which the pointer's lifting then makes. */
  press(event: PointerEvent): boolean {
    if (!this.isArmed()) return false;
    this.pressedId = event.pointerId;
    this.pointer = event;
    return true;
  }

  move(event: PointerEvent): void {
    if (event.pointerType === "mouse" || event.pointerId === this.pressedId) this.pointer = event;
  }

  lift(event: PointerEvent): void {
    if (event.pointerId !== this.pressedId) return;
    this.pointer = event;
    this.throw();
    this.pressedId = null;
    if (event.pointerType !== "mouse") this.pointer = null;
  }

  leave({ pointerId }: PointerEvent): void {
    if (this.pressedId === null || pointerId === this.pressedId) {
      this.pointer = this.pressedId = null;
    }
  }

  /** A trigger that is already down for a sprint throws nothing when the stick then aims. */
  pollPad(): void {
    const pads = connectedPads();
    const down = pads.some(holdsThrow);
    this.stick = pads.map(padAim).find(Boolean) ?? null;
    if (this.stick && down && !this.triggerDown) this.throw();
    this.triggerDown = down;
  }

  /** What to show of a throw that would be made now. */
  preview(frame: Frame): Frame["aim"] {
    const { world, stageDetails } = this.link.mirror;
    const aim = this.aim(frame);
    if (!aim || !world) return undefined;
    const landing = landingPlace(world, stageDetails.throwRange, aim.from, aim.target);
    return { from: aim.from, landing };
  }

  private isArmed(): boolean {
    const { snapshot, room, stageDetails } = this.link.mirror;
    return room?.phase === "playing" && snapshot !== null && carriesAcorn(snapshot, stageDetails);
  }

  private throw(): void {
    const frame = this.lastFrame();
    const target = frame && this.aim(frame)?.target;
    if (target) this.link.send({ type: "throw", target });
  }

  /** The target is pulled in here, since the server has the player a moment behind the picture. */
  private aim({ players, camera }: Frame): { from: Vec3; target: Vec3 } | null {
    const { snapshot, stageDetails } = this.link.mirror;
    const from = players.find(({ seat }) => seat === snapshot?.seat)?.position;
    if (!from || !this.isArmed()) return null;
    const range = stageDetails.throwRange;
    const spot = this.stick
      ? spotByStick(from, this.stick, yawOf(wayBetween(camera.position, camera.facing)), range)
      : this.spotByPointer(from);
    if (!spot || flatDistance(from, spot) < leastThrowBlocks) return null;
    return { from, target: asSent(withinRange(from, spot, range)) };
  }

  private spotByPointer(from: Vec3): Vec3 | null {
    if (!this.pointer) return null;
    const { clientX, clientY } = this.pointer;
    return (
      this.renderer.pick(clientX, clientY) ?? this.renderer.pickLevel(clientX, clientY, from.y)
    );
  }
}

/** A full tilt reaches the whole range. */
function spotByStick(from: Vec3, { right, up }: Stick, cameraYawDeg: number, range: number): Vec3 {
  const ahead = directionOf(cameraYawDeg);
  const x = from.x + (ahead.x * up - ahead.z * right) * range;
  return { x, y: from.y, z: from.z + (ahead.z * up + ahead.x * right) * range };
}

/** The wire's rounding can put a spot over the edge of a block. */
function asSent({ x, y, z }: Vec3): Vec3 {
  const rounded = (blocks: number) => Math.round(blocks * unitsPerBlock) / unitsPerBlock;
  return { x: rounded(x), y: rounded(y), z: rounded(z) };
}
