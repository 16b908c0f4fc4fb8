// The block types and the prefabs to build with.
import { cssColor } from "../../render/numbers";
import { byId, el, svg } from "../../ui/dom";
import type { BlockType } from "../../world/block";
import type { Bench } from "../bench";
import { holdPrefab, Stamper } from "../tools/stamper";
import { quiet, refill, toggle } from "../widgets";

function cubeOf({ color, topColor, shape }: BlockType): SVGElement {
  const side = (points: string, fill: string, opacity = 1) =>
    svg("polygon", { points, fill, opacity });
  const drop = shape === "slab" || shape === "liquid" ? 5 : 0;
  const sides =
    shape === "plant"
      ? [
          side("4,22 6,8 10,17 12,5 14,17 18,8 20,22", cssColor(color)),
          side("12,1 16,5 12,9 8,5", cssColor(topColor)),
        ]
      : [
          side(`2,${6 + drop} 22,${6 + drop} 22,18 12,23 2,18`, cssColor(color)),
          side(`12,${11 + drop} 22,${6 + drop} 22,18 12,23`, "#000", 0.25),
          side(`12,${1 + drop} 22,${6 + drop} 12,${11 + drop} 2,${6 + drop}`, cssColor(topColor)),
          side(`12,${1 + drop} 22,${6 + drop} 12,${11 + drop} 2,${6 + drop}`, "#fff", 0.2),
        ];
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...sides);
}

function groupOf({ stopsMovement, stopsSight, creaks }: BlockType): string {
  if (creaks) return "Noisy";
  if (stopsSight) return stopsMovement ? "Walls and floors" : "To hide in";
  return stopsMovement ? "Seen through" : "For show";
}

const groups = ["Walls and floors", "To hide in", "Seen through", "Noisy", "For show"];

/** `onHold` is called when a type is chosen here. */
export function wireBlocks(bench: Bench, onHold: () => void): void {
  const { level } = bench;
  const filter = byId<HTMLInputElement>("block-filter");
  const buttonFor = (type: BlockType) => {
    const element = toggle(type.name, type.name === bench.block, () => {
      bench.hold(type.name);
      onHold();
    });
    element.title = element.ariaLabel = type.name;
    element.replaceChildren(cubeOf(type));
    return element;
  };

  const show = () => {
    const wanted = filter.value.trim().toLowerCase();
    // Turned stairs are held by their original's name.
    const types = level.world.blocks.filter(
      ({ name }) => name !== "air" && !/@\d+$/.test(name) && name.toLowerCase().includes(wanted),
    );
    const sections = groups.flatMap((group) => {
      const buttons = types.filter((type) => groupOf(type) === group).map(buttonFor);
      return buttons.length > 0
        ? [el("h3", {}, group), el("div", { class: "blocks" }, ...buttons)]
        : [];
    });
    refill(byId("block-list"), ...sections);
    const held = level.world.blocks.find(({ name }) => name === bench.block);
    byId("held").replaceChildren(...(held ? [cubeOf(held)] : []), bench.block);

    const heldPrefab = bench.tool instanceof Stamper ? bench.tool.stamp.prefab : undefined;
    const prefabs = (level.draft.map.prefabs ?? []).map((name) =>
      toggle(name, name === heldPrefab, () => void holdPrefab(bench, name)),
    );
    refill(
      byId("prefab-list"),
      ...prefabs,
      prefabs.length === 0 && quiet("Select some blocks to make one."),
    );
  };
  filter.oninput = show;
  bench.watch(show);
  level.watchContent(show);
}

/** Makes a prefab of a structure file, and puts it in hand. */
export async function addStructure(bench: Bench, file: File): Promise<void> {
  const before = bench.level.draft.map.prefabs ?? [];
  await bench.level.act("structure", file);
  const added = bench.level.draft.map.prefabs?.find((name) => !before.includes(name));
  if (added !== undefined) await holdPrefab(bench, added);
}
