import type { Link } from "../net/link";
import { unitsPerBlock } from "../protocol/packets";
import type { Frame } from "../render/frame";
import type { Renderer } from "../render/renderer";
import { carriesAcorn } from "../view/stakes";
import { flatDistance, type Vec3 } from "../world/geometry";
import { landingPlace, withinRange } from "../world/lob";
import { spotByStick, type Aim, type Tool } from "./aimer";

/** Aiming at one's own feet calls a throw off. */
const leastThrowBlocks = 1;

/** Throws the acorn that the player carries. */
export class Thrower implements Tool {
  constructor(
    private readonly link: Link,
    private readonly renderer: Renderer,
  ) {}

  isArmed(): boolean {
    const { snapshot, room, stageDetails } = this.link.mirror;
    return room?.phase === "playing" && snapshot !== null && carriesAcorn(snapshot, stageDetails);
  }

  preview(aim: Aim, frame: Frame): Partial<Frame> {
    const { world, stageDetails } = this.link.mirror;
    const lob = this.lob(aim, frame);
    if (!lob || !world) return {};
    const landing = landingPlace(world, stageDetails.throwRange, lob.from, lob.target);
    return { aim: { from: lob.from, landing } };
  }

  use(aim: Aim, frame: Frame): void {
    const target = this.lob(aim, frame)?.target;
    if (target) this.link.send({ type: "throw", target });
  }

  /** The target is pulled in here, since the server has the player a moment behind the picture. */
  private lob({ pointer, stick }: Aim, frame: Frame): { from: Vec3; target: Vec3 } | null {
    const { snapshot, stageDetails } = this.link.mirror;
    const from = frame.players.find(({ seat }) => seat === snapshot?.seat)?.position;
    if (!from) return null;
    const range = stageDetails.throwRange;
    const spot = stick
      ? spotByStick(from, stick, frame, range)
      : pointer && this.renderer.pickOrLevel(pointer, from.y);
    if (!spot || flatDistance(from, spot) < leastThrowBlocks) return null;
    return { from, target: asSent(withinRange(from, spot, range)) };
  }
}

/** The wire's rounding can put a spot over the edge of a block. */
function asSent({ x, y, z }: Vec3): Vec3 {
  const rounded = (blocks: number) => Math.round(blocks * unitsPerBlock) / unitsPerBlock;
  return { x: rounded(x), y: rounded(y), z: rounded(z) };
}
