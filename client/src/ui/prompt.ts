// The one thing that the player is asked to do just now.
import { t } from "../language/language";
import { playerIn } from "../view/frames";
import type { Situation } from "../view/situation";
import { cagedTicks, carriesAcorn } from "../view/stakes";
import { devicesOf } from "../world/devices";
import { distanceBetween } from "../world/geometry";
import { nearestOpen, tasksOf } from "../world/objectives";
import type { ControlNames } from "./control_names";
import { deedInReach, deviceAdvice } from "./device_prompt";
import { holdText } from "./words";

export interface Prompt {
  text: string;
  /** From 0 to 1. */
  progress?: number;
  /** It asks for the interact control. */
  interact?: boolean;
}

/** From this much sleepiness on, the cat is told how to nap. */
const drowsyMeter = 0.5;

function gazePrompt({ snapshot }: Situation, names: ControlNames): Prompt | null {
  if (snapshot.guards.at(0)?.pose === "asleep") return { text: t("Napping…") };
  const isDrowsy = (playerIn(snapshot, snapshot.seat)?.meter ?? 0) >= drowsyMeter;
  const text = t("Hold {control} to nap", { control: names.interact });
  return isDrowsy ? { text, interact: true } : null;
}

function rolePrompt({ game, snapshot }: Situation, names: ControlNames): Prompt | null {
  const standing = snapshot.standings[snapshot.seat ?? -1];
  // A seeker is held still during the head start.
  if (game.stage.role?.aimRange && standing?.speed !== 0)
    return { text: t("{control} to guess", { control: names.guess }) };
  if (!standing?.disguise) return null;
  return standing.settled
    ? { text: t("You blend in"), progress: 1 }
    : { text: t("Stand still to blend in") };
}

export function promptFor(situation: Situation, names: ControlNames): Prompt | null {
  const { game, snapshot, details } = situation;
  const { stage } = game;
  if (snapshot.seat === null || snapshot.outcome !== "playing") return null;
  if (stage.role?.controls === "gaze") return gazePrompt(situation, names);
  const own = playerIn(snapshot, snapshot.seat);
  if (!own || own.out) return null;

  const ticksLeft = cagedTicks(snapshot, own.seat);
  if (ticksLeft !== null) {
    const seconds = ticksLeft / game.tickRate;
    const progress = 1 - seconds / details.cageSeconds;
    return {
      text: t("Caged: free in {seconds} s", { seconds: Math.max(1, Math.ceil(seconds)) }),
      progress,
    };
  }

  const isNear = ({ position }: Pick<typeof own, "position">) =>
    distanceBetween(own.position, position) <= stage.objectiveReach;
  const prisoners = snapshot.players.filter(({ seat }) => cagedTicks(snapshot, seat) !== null);
  if (prisoners.some(isNear)) {
    return { text: t("Press {control} to unlock", { control: names.interact }), interact: true };
  }

  const task = nearestOpen(tasksOf(stage.objectives, snapshot), own.position);
  if (task && stage.objectiveSeconds > 0 && (own.working || isNear(task))) {
    const ask = holdText(task.kind, names.interact);
    return {
      text: own.working ? t("Keep holding…") : ask,
      progress: task.progress,
      interact: true,
    };
  }

  const [devices, reach] = [devicesOf(stage, snapshot.devices), stage.deviceReach ?? 0];
  const deed = deedInReach(devices, own.position, reach, names.interact);
  if (deed) return { text: deed, interact: true };
  const advice = deviceAdvice(devices, own.position, reach);
  if (advice) return { text: advice };
  if (prisoners.length > 0) return { text: t("Go and open the cage") };
  if (carriesAcorn(snapshot, details))
    return { text: t("{control} to throw", { control: names.throw }) };
  return rolePrompt(situation, names);
}
