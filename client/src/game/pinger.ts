import type { Renderer } from "../render/renderer";
import { byId } from "../ui/dom";
import type { Vec3 } from "../world/geometry";
import type { Session } from "./session";

const maxTapMs = 250;
const maxTapPx = 8;

/** The stick's zone covers much of a phone's scene, so a role that aims may tap through it. */
function wireTapsUnderStick(session: Session): void {
  const zone = byId("stick-zone");
  let down: PointerEvent | null = null;
  zone.onpointerdown = (event) => (down = event);
  zone.onpointerup = (up) => {
    if (down?.pointerId !== up.pointerId || !session.link.mirror.game?.stage.role) return;
    const slipPx = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    const isTap = slipPx <= maxTapPx && up.timeStamp - down.timeStamp <= maxTapMs;
    if (isTap && session.aimer.press(up)) session.aimer.lift(up);
  };
}

/**
 * Points out spots: the one clicked or tapped, or by the ping control the player's own. While the
 * player has something to aim, the pointer aims that instead.
 */
export function wirePings(canvas: HTMLElement, renderer: Renderer, session: Session): void {
  const mark = (position: Vec3 | null | undefined) => {
    if (position) session.link.send({ type: "markSpot", position });
  };
  const { aimer } = session;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    if (aimer.press(event)) canvas.setPointerCapture(event.pointerId);
    else mark(renderer.pick(event.clientX, event.clientY));
  };
  canvas.onpointermove = (event) => aimer.move(event);
  canvas.onpointerup = (event) => aimer.lift(event);
  canvas.onpointerleave = canvas.onpointercancel = (event) => aimer.leave(event);
  wireTapsUnderStick(session);
  session.onPing = () => {
    mark(session.frame?.players.find(({ seat }) => seat === session.own?.seat)?.position);
  };
}
