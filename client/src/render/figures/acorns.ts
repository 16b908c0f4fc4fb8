// Acorns, wherever they are, and the throw that is being aimed.
import { isThrowable } from "../../view/stakes";
import { floorUnder } from "../../world/floor";
import { flatDistance, raised, type Vec3 } from "../../world/geometry";
import type { Frame, ThingFrame } from "../frame";
import type { Moment } from "../moment";
import { lerp } from "../numbers";
import { badges } from "../overlay/badges";
import { drawAcorn } from "./thing_models";

const aimColor = 0x8ff0ff;
const arcDashes = 14;

function drawThing(moment: Moment, { position, state, holder }: ThingFrame): void {
  const { figures, players, frame, scale, idleSeconds, overlay } = moment;
  const carrier = frame.players.find(({ seat }) => seat === holder);
  if (state === "carried" && carrier && moment.cutaway.shows(carrier.position)) {
    players.place({ position: carrier.position, yawDeg: carrier.yawDeg, scale, outlined: true });
    const height = carrier.gait === "crouch" ? 0.7 : 1;
    players.joint([-0.62, height, 0.35], { scale: 0.75 }, () => drawAcorn(players));
  }
  if (state !== "resting" && state !== "flying") return;
  if (!moment.cutaway.shows(position)) return;
  const floorY = floorUnder(moment.world, position);
  const turn = state === "flying" ? { pitch: idleSeconds * 12 } : { yaw: idleSeconds, roll: 0.35 };
  figures.place({ position, scale, floorY, outlined: true });
  figures.joint([0, 0.65, 0], { ...turn, scale: 1.15 }, () => drawAcorn(figures));
  if (state === "flying") return;
  moment.marks.color(aimColor).ring({ ...position, y: floorY }, 1.1 * scale, 0.14 * scale, 0.8);
  // From the far side of a map the thing itself is a few pixels.
  overlay.putClear(badges.acorn, overlay.shot.project(raised(position, 1.6 * scale)));
}

function drawAim({ overAll, overlay, scale }: Moment, aim: NonNullable<Frame["aim"]>): void {
  const { landing } = aim;
  const hand = raised(aim.from, scale);
  const rise = 0.25 * flatDistance(hand, landing);
  const pointAt = (share: number): Vec3 => ({
    x: lerp(hand.x, landing.x, share),
    y: lerp(hand.y, landing.y, share) + 4 * rise * share * (1 - share),
    z: lerp(hand.z, landing.z, share),
  });
  overAll.color(0x1c3a4a).ring(landing, 1.6 * scale, 0.55 * scale, 0.7);
  overAll.color(aimColor).ring(landing, 1.48 * scale, 0.3 * scale, 1);
  overAll.ring(landing, 0.3 * scale, 0.3 * scale, 1);
  for (let dash = 0; dash < arcDashes; ++dash) {
    const [from, to] = [dash, dash + 0.55].map((at) => pointAt(at / arcDashes));
    overAll.band(from, to, 0.2 * scale, 0.9);
  }
  overlay.put(badges.acorn, overlay.shot.project(raised(landing, 0.6 * scale)));
}

export function drawAcorns(moment: Moment): void {
  for (const thing of moment.frame.things) {
    if (isThrowable(thing, moment.stage)) drawThing(moment, thing);
  }
  if (moment.frame.aim) drawAim(moment, moment.frame.aim);
}
