// Puts the editor together round one level.
import { byId, setShown } from "../ui/dom";
import { Bench } from "./bench";
import { GazeHandles } from "./gaze_handles";
import type { Level } from "./level";
import { wireBlocks } from "./panels/blocks";
import { BotLayer } from "./panels/bots";
import { save, wireFileBar } from "./panels/file_bar";
import { HeatLayer } from "./panels/heat";
import { wireMistakes } from "./panels/mistakes";
import { PlacesPanel } from "./panels/places";
import { wireRules } from "./panels/rules";
import { wireSlicer } from "./panels/slicer";
import { wireVerdict } from "./panels/verdict";
import { PlaceLayer } from "./place_layer";
import { Pointer } from "./pointer";
import { Scene } from "./scene";
import { wireShortcuts } from "./shortcuts";
import { Toolbox } from "./toolbox";
import { Trial } from "./trial";
import { View } from "./view";

function showTab(name: string): void {
  for (const tab of document.querySelectorAll<HTMLElement>("[role=tab]")) {
    const page = tab.getAttribute("aria-controls") ?? "";
    tab.ariaSelected = String(page === name);
    tab.onclick = () => showTab(page);
    setShown(byId(page), page === name);
  }
}

function wirePlaces(bench: Bench): PlaceLayer {
  const layer = new PlaceLayer(bench);
  const panel = new PlacesPanel(bench, layer);
  let shownKey: string | undefined;
  layer.watch(() => {
    const key = layer.selected?.key;
    if (key && key !== shownKey) showTab("places");
    shownKey = key;
  });
  const missing = { spawn: "spawn", guards: "guard", objectives: "objective" } as const;
  wireMistakes(bench, layer, (path) => {
    if (path in missing) panel.startAdding(missing[path as keyof typeof missing]);
  });
  return layer;
}

/** Throws where WebGL 2 is missing. */
export function startEditor(level: Level): Bench {
  setShown(byId("editor"), true);
  showTab("blocks");
  const view = new View(byId("view"), level);
  const bench = new Bench(level, view);
  const toolbox = new Toolbox(bench);
  const pointer = new Pointer(bench, (aim) => toolbox.pick(aim));
  const places = wirePlaces(bench);
  const scene = new Scene(bench, places);
  new GazeHandles(bench, places, scene);
  new HeatLayer(bench);
  new BotLayer(bench);
  const trial = new Trial(bench);
  const slice = wireSlicer(bench);
  wireBlocks(bench, () => toolbox.takeBuildingTool());
  wireVerdict(level, scene);
  wireRules(level);
  wireFileBar(level);

  const usualStart = () => (scene.isOn ? scene.player : null);
  byId("play").onclick = () => void trial.toggle(usualStart());
  byId("heat").addEventListener("click", () => showTab("checks"));
  byId("show-all").onclick = () => view.showAll();
  byId("fold").onclick = () => byId("editor").classList.toggle("folded");
  byId("show-keys").onclick = () => byId<HTMLDialogElement>("keys").showModal();
  const { selector, tools } = toolbox;
  wireShortcuts(bench, {
    ...Object.fromEntries(
      Object.values(tools).map((tool, at) => [`Digit${at + 1}`, () => bench.use(tool)]),
    ),
    p: () => trial.toggle(pointer.aim?.floor() ?? usualStart()),
    v: () => scene.toggle(),
    h: () => byId("heat").click(),
    f: () => view.showAll(),
    "?": () => byId("show-keys").click(),
    pageup: () => slice(1),
    pagedown: () => slice(-1),
    "]": () => slice(1),
    "[": () => slice(-1),
    delete: () => places.removeSelected(),
    backspace: () => places.removeSelected(),
    escape: () => (places.selected ? places.select("") : bench.use(tools.Look)),
    "ctrl+s": () => save(level),
    "ctrl+z": () => level.act("undo"),
    "ctrl+y": () => level.act("redo"),
    "ctrl+shift+z": () => level.act("redo"),
    "ctrl+c": () => selector.copy(),
    "ctrl+x": () => selector.cut(),
    "ctrl+v": () => selector.paste(),
  });
  return bench;
}
