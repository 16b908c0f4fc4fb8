// The card that says what the frozen guards see.
import { byId, el, setShown, setText } from "../../ui/dom";
import { keepAsTest } from "../keep";
import type { Level } from "../level";
import type { Look } from "../replies";
import type { Scene } from "../scene";

/** The guard who sees most, or else the one who comes nearest to it. */
function telling(looks: readonly Look[]): Look | undefined {
  const nearness = ["out_of_range", "outside_cone", "blocked"];
  const rank = ({ seen, weight, rule }: Look) => (seen ? 10 + weight : nearness.indexOf(rule));
  return [...looks].sort((a, b) => rank(b) - rank(a)).at(0);
}

export function wireVerdict(level: Level, scene: Scene): void {
  const crouch = byId<HTMLInputElement>("crouch");
  const look = () => telling(scene.verdict?.explanation.players[0].guards ?? []);
  byId("sight").onclick = () => scene.toggle();
  byId("freeze").onclick = () => (scene.isFrozen ? void scene.thaw() : scene.freeze());
  crouch.onchange = () => scene.crouch(crouch.checked);
  byId("keep-scene").onclick = () => {
    scene.freeze();
    void keepAsTest(level, look()?.rule.replaceAll("_", " ") ?? "scene", scene.request);
  };

  scene.onChange = () => {
    const { verdict, isOn } = scene;
    const shown = look();
    byId("sight").ariaPressed = String(isOn);
    setShown(byId("verdict"), isOn);
    setShown(byId("crouching"), level.game.stage.player.crouchSpeed > 0);
    setShown(byId("verdict-actions"), shown !== undefined);
    setText(byId("freeze"), scene.isFrozen ? "Let him move" : "Freeze him");
    byId("verdict").classList.toggle("seen", shown?.seen ?? false);
    if (!verdict || !shown) {
      setText(byId("verdict-reason"), verdict ? "Add a guard under Places." : scene.trouble);
      return byId("verdict-rule").replaceChildren(verdict ? "Nobody is watching" : "…");
    }
    const by = scene.guards.length > 1 ? ` by guard ${shown.guard + 1}` : "";
    byId("verdict-rule").replaceChildren(
      el("strong", {}, `${shown.seen ? "Seen" : "Not seen"}${by}`),
      el("code", {}, shown.rule),
      el("span", {}, `weight ${Math.round(shown.weight * 100) / 100}`),
    );
    setText(byId("verdict-reason"), verdict.reasons[shown.guard]);
  };
}
