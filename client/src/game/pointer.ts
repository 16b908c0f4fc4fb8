import type { Link } from "../net/link";
import type { Frame } from "../render/frame";
import type { Renderer } from "../render/renderer";
import { distanceBetween, raised } from "../world/geometry";
import { blockSize, targetAlong, targetStandingAt } from "../world/pointing";
import { spotByStick, type Aim, type Tool } from "./aimer";

/** Points at a block or at a rival, for a role that may. */
export class Pointer implements Tool {
  constructor(
    private readonly link: Link,
    private readonly renderer: Renderer,
  ) {}

  isArmed(): boolean {
    const { game, room, snapshot } = this.link.mirror;
    return (
      room?.phase === "playing" && snapshot?.seat !== null && Boolean(game?.stage.role?.aimRange)
    );
  }

  preview(aim: Aim, frame: Frame): Partial<Frame> {
    return { pointed: this.pointedAt(aim, frame) };
  }

  use(aim: Aim, frame: Frame): void {
    const pointed = this.pointedAt(aim, frame);
    if (!pointed) return;
    if (pointed.inReach) this.link.send({ type: "throw", target: pointed.target.middle });
    this.renderer.show({ kind: "pointed", ...pointed });
  }

  private pointedAt({ pointer, stick }: Aim, frame: Frame): Frame["pointed"] {
    const { game, world, snapshot } = this.link.mirror;
    const feet = frame.players.find(({ seat }) => seat === snapshot?.seat)?.position;
    if (!game || !world || !feet) return undefined;
    const { player, role } = game.stage;
    const range = role?.aimRange ?? 0;
    const bodySize = { x: player.width, y: player.height, z: player.width };
    const rivals = frame.players
      .filter(({ rival }) => rival)
      .map(({ position, disguise }) => targetStandingAt(position, disguise ? blockSize : bodySize));
    const from = raised(feet, 0.5);
    const target = stick
      ? targetAlong(world, { from, to: spotByStick(from, stick, frame, range) }, rivals)
      : pointer && this.renderer.pickTarget(pointer, rivals);
    return target ? { target, inReach: distanceBetween(feet, target.middle) <= range } : undefined;
  }
}
