import type { Renderer } from "../render/renderer";
import type { Vec3 } from "../world/geometry";
import type { Session } from "./session";

/** Points out spots: the one clicked or tapped, or by the ping control the player's own. */
export function wirePings(canvas: HTMLElement, renderer: Renderer, session: Session): void {
  const mark = (position: Vec3 | null | undefined) => {
    if (position) session.link.send({ type: "markSpot", position });
  };
  canvas.onpointerdown = ({ button, clientX, clientY }) => {
    if (button === 0) mark(renderer.pick(clientX, clientY));
  };
  session.onPing = () => {
    mark(session.frame?.players.find(({ seat }) => seat === session.own?.seat)?.position);
  };
}
