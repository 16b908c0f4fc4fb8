import type { Renderer } from "../render/renderer";
import type { Vec3 } from "../world/geometry";
import type { Session } from "./session";

/**
 * Points out spots: the one clicked or tapped, or by the ping control the player's own. While the
 * player carries an acorn, the pointer aims that instead.
 */
export function wirePings(canvas: HTMLElement, renderer: Renderer, session: Session): void {
  const mark = (position: Vec3 | null | undefined) => {
    if (position) session.link.send({ type: "markSpot", position });
  };
  const { thrower } = session;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    if (thrower.press(event)) canvas.setPointerCapture(event.pointerId);
    else mark(renderer.pick(event.clientX, event.clientY));
  };
  canvas.onpointermove = (event) => thrower.move(event);
  canvas.onpointerup = (event) => thrower.lift(event);
  canvas.onpointerleave = canvas.onpointercancel = (event) => thrower.leave(event);
  session.onPing = () => {
    mark(session.frame?.players.find(({ seat }) => seat === session.own?.seat)?.position);
  };
}
