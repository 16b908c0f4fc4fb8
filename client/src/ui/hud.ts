import { actions } from "../controls/intent";
import { gameText, t } from "../language/language";
import type { Situation } from "../view/situation";
import { playerIn } from "../view/frames";
import { tasksOf } from "../world/objectives";
import { guardPoses, isWatching, type Stage } from "../world/stage";
import { gameHas, type ControlNames } from "./control_names";
import { showDeviceChip } from "./device_chip";
import { byId, el, setAttribute, setShown, setText } from "./dom";
import { promptFor } from "./prompt";
import { showRole } from "./role";
import { nameInSeat } from "./roster";
import { showSidebar } from "./sidebar";
import { showStakes } from "./stakes";
import { showTeams } from "./swatch";
import { clockText, exposureText, isExposed, poseText, priceText, taskText } from "./words";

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
  const meter = byId("meter");
  setShown(meter, stage.meterLabel !== "");
  const fill = meter.hidden ? 0 : (player?.meter ?? 0);
  const name = gameText(stage.meterLabel);
  setAttribute(meter, "aria-label", name);
  setAttribute(meter, "aria-valuenow", String(Math.round(fill * 100)));
  setAttribute(meter, "data-level", fill > 0.75 ? "dire" : fill > 0.5 ? "high" : "low");
  meter.style.setProperty("--fill", String(fill));

  const label = byId("meter-label");
  const status = player ? exposureText(player, details.stillVisibility) : "";
  setText(
    label,
    fill > 0 ? t("{name} {percent}%", { name, percent: Math.round(fill * 100) }) : status,
  );
  label.classList.toggle("seen", player ? isExposed(player, details.stillVisibility) : false);

  const vignette = byId("vignette");
  setShown(vignette, fill > 0 && stage.role?.controls !== "gaze");
  vignette.style.opacity = String(fill * 0.85);
}

/** Of several guards, the most alarmed one speaks for all. */
function showGuards({ game: { stage }, snapshot: { guards }, details }: Situation): void {
  setShown(byId("guard"), guards.length > 0 && stage.role?.controls !== "gaze");
  const pose = guardPoses[Math.max(0, ...guards.map((guard) => guardPoses.indexOf(guard.pose)))];
  setAttribute(byId("guard"), "data-pose", pose);
  setAttribute(byId("guard-icon"), "href", isWatching(pose) ? "#icon-eye" : "#icon-shut");
  setText(byId("guard-pose"), poseText(pose, details.guardsSleep));

  const noises = Math.min(stage.noisePips, Math.max(0, ...guards.map((guard) => guard.noiseCount)));
  setShown(byId("noise"), stage.noisePips > 1);
  setAttribute(
    byId("noise"),
    "aria-label",
    t("Noise {noises} of {total}", { noises, total: stage.noisePips }),
  );
  showMarks(byId("noise-pips"), noises, stage.noisePips);
}

function showTimer(stage: Stage, seconds: number): void {
  const secondsLeft = stage.limitSeconds - seconds;
  const short = secondsLeft <= lastSeconds;
  // Between roles, one side plays for the time to run out.
  const time = clockText(short || stage.roles ? Math.ceil(secondsLeft) : seconds);
  setText(byId("timer"), short ? t("{time} left", { time }) : time);
  byId("timer").classList.toggle("short", short);
}

/** A new element each time that the price rises, so that it pops. */
function showPrice({ snapshot, details }: Situation): void {
  const price = byId("price");
  const text = priceText(snapshot.stakes?.catches ?? 0, details.catchPriceSeconds);
  setShown(price, text !== "");
  if (price.textContent !== text) price.replaceChildren(el("b", {}, text));
}

function showPrompt(situation: Situation, names: ControlNames): void {
  const asked = promptFor(situation, names);
  const prompt = byId("prompt");
  setShown(prompt, asked !== null);
  byId("touch-interact").classList.toggle("wanted", asked?.interact ?? false);
  if (!asked) return;
  setText(prompt, asked.text);
  prompt.style.setProperty("--progress", String(asked.progress ?? 0));
}

/** Call it for each snapshot, so that the HUD is current however slowly the scene is drawn. */
export function showHud(situation: Situation, names: ControlNames): void {
  const { game, snapshot } = situation;
  const { stage } = game;
  showMeter(situation);
  showGuards(situation);
  showRole(situation);
  showTimer(stage, snapshot.tick / game.tickRate);
  showPrice(situation);
  showStakes(snapshot.stakes, situation.details, stage);
  showDeviceChip(game, snapshot);
  showPrompt(situation, names);
  showTeams(snapshot.standings);
  showSidebar(snapshot.sidebar, (seat) => nameInSeat(situation.room, seat));
  byId("hud").classList.toggle("with-sidebar", snapshot.sidebar.length > 0);
  byId("hud").classList.toggle("with-roles", stage.roles !== undefined);
  setText(byId("objective"), taskText(stage, snapshot));
  byId("objective").classList.toggle("goal", Boolean(stage.script ?? stage.roles));
  const inPlay = tasksOf(stage.objectives, snapshot).filter(({ state }) => state !== "closed");
  // With stakes, the price needs their room.
  showMarks(byId("objective-marks"), snapshot.objectivesDone, snapshot.stakes ? 0 : inPlay.length);
  for (const action of actions)
    setShown(byId(`touch-${action}`), gameHas(action, stage, situation.details.cageSeconds));
}
