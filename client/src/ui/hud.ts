import { actions } from "../controls/intent";
import type { Situation } from "../view/situation";
import type { Snapshot } from "../protocol/snapshot";
import { playerIn } from "../view/frames";
import { distanceBetween } from "../world/geometry";
import { guardPoses, isWatching, type Stage } from "../world/stage";
import { gameHas, type ControlNames } from "./control_names";
import { byId, el, setAttribute, setShown, setText } from "./dom";
import {
  clockText,
  exposureText,
  isExposed,
  objectiveText,
  objectiveVerb,
  poseText,
} from "./words";

const lastSeconds = 60;
const maxMarks = 8;

function showMarks(row: HTMLElement, lit: number, count: number): void {
  setShown(row, count > 1 && count <= maxMarks);
  if (row.hidden) return;
  if (row.childElementCount !== count) {
    row.replaceChildren(...Array.from({ length: count }, () => el("i")));
  }
  [...row.children].forEach((mark, at) => mark.classList.toggle("lit", at < lit));
}

function showMeter({ game: { stage }, snapshot, details }: Situation): void {
  const player = playerIn(snapshot, snapshot.focus);
  const fill = player?.meter ?? 0;
  const meter = byId("meter");
  setAttribute(meter, "aria-label", stage.meterLabel);
  setAttribute(meter, "aria-valuenow", String(Math.round(fill * 100)));
  setAttribute(meter, "data-level", fill > 0.75 ? "dire" : fill > 0.5 ? "high" : "low");
  meter.style.setProperty("--fill", String(fill));

  const label = byId("meter-label");
  const status = player ? exposureText(player, details.stillVisibility) : "";
  setText(label, fill > 0 ? `${stage.meterLabel} ${Math.round(fill * 100)}%` : status);
  label.classList.toggle("seen", player ? isExposed(player, details.stillVisibility) : false);

  const vignette = byId("vignette");
  setShown(vignette, fill > 0);
  vignette.style.opacity = String(fill * 0.85);
}

/** Of several guards, the most alarmed one speaks for all. */
function showGuards({ game: { stage }, snapshot: { guards }, details }: Situation): void {
  setShown(byId("guard"), guards.length > 0);
  const pose = guardPoses[Math.max(0, ...guards.map((guard) => guardPoses.indexOf(guard.pose)))];
  setAttribute(byId("guard"), "data-pose", pose);
  setAttribute(byId("guard-icon"), "href", isWatching(pose) ? "#icon-eye" : "#icon-shut");
  setText(byId("guard-pose"), poseText(pose, details.guardsSleep));

  const noises = Math.min(stage.noisePips, Math.max(0, ...guards.map((guard) => guard.noiseCount)));
  setShown(byId("noise"), stage.noisePips > 1);
  setAttribute(byId("noise"), "aria-label", `Noise ${noises} of ${stage.noisePips}`);
  showMarks(byId("noise-pips"), noises, stage.noisePips);
}

function showTimer(stage: Stage, seconds: number): void {
  const secondsLeft = stage.limitSeconds - seconds;
  const short = secondsLeft <= lastSeconds;
  setText(byId("timer"), short ? `${clockText(Math.ceil(secondsLeft))} left` : clockText(seconds));
  byId("timer").classList.toggle("short", short);
}

function showPrompt(stage: Stage, snapshot: Snapshot, names: ControlNames): void {
  const own = playerIn(snapshot, snapshot.seat);
  const objective = stage.objectives.at(snapshot.objectivesDone);
  const able = own && !own.out && snapshot.outcome === "playing" && gameHas("interact", stage);
  const near =
    able && objective && distanceBetween(own.position, objective.position) <= stage.objectiveReach;
  const wanted = Boolean(near || (able && own.working));
  const prompt = byId("prompt");
  setShown(prompt, wanted);
  byId("touch-interact").classList.toggle("wanted", wanted);
  if (!wanted || !objective) return;
  const ask = `Hold ${names.interact} to ${objectiveVerb(objective.kind)}`;
  setText(prompt, own?.working ? "Keep holding…" : ask);
  prompt.style.setProperty("--progress", String(snapshot.objectiveProgress));
}

/** Call it for each snapshot, so that the HUD is current however slowly the scene is drawn. */
export function showHud(situation: Situation, names: ControlNames): void {
  const { game, snapshot } = situation;
  const { stage } = game;
  showMeter(situation);
  showGuards(situation);
  showTimer(stage, snapshot.tick / game.tickRate);
  showPrompt(stage, snapshot, names);
  setText(byId("objective"), objectiveText(stage.objectives, snapshot.objectivesDone));
  showMarks(byId("objective-marks"), snapshot.objectivesDone, stage.objectives.length);
  for (const action of actions) setShown(byId(`touch-${action}`), gameHas(action, stage));
}
