import type { Role, Scenery } from "../world/stage";
import type { Frame, PlayerFrame } from "./frame";
import { playerInFocus } from "./goal";

function roleOfPlayer({ roles }: Scenery, player: PlayerFrame | undefined): Role | undefined {
  return player?.role === undefined ? undefined : roles?.at(player.role);
}

/** That of the player whom the picture is about. A free camera has none. */
export function roleInFocus(stage: Scenery, frame: Frame): Role | undefined {
  return roleOfPlayer(stage, playerInFocus(frame));
}

/** The scene has the scale of the tallest role, whoever looks at it. */
export function sceneryFor(stage: Scenery, role: Role | undefined): Scenery {
  if (!stage.roles?.length) return stage;
  const bodies = stage.roles
    .filter(({ controls }) => controls === "body")
    .map(({ player }) => player);
  const [player = stage.player] = bodies.sort((one, other) => other.height - one.height);
  return { ...stage, player, framing: (role ?? stage.roles[0]).framing, role };
}

/** Without the player who plays a guard, and has no body of their own. */
export function embodied(stage: Scenery, frame: Frame): Frame {
  const mind = frame.players.find((player) => roleOfPlayer(stage, player)?.controls === "gaze");
  if (!mind) return frame;
  return { ...frame, guardSeat: mind.seat, players: frame.players.filter((one) => one !== mind) };
}
