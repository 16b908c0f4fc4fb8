// The keys of the place that is selected.
import { objectiveKinds } from "../../protocol/generated";
import { tripleOf, vecOf } from "../cells";
import type { Change, Level } from "../level";
import {
  moving,
  namesIn,
  rewiring,
  setting,
  targetsIn,
  type Place,
  type PlaceKind,
  type Wire,
} from "../places";
import { choice, input, labelled, tripleFields } from "../widgets";

type Control = "number" | "flag" | "name" | "kind" | "block" | "wire";
type Key = [key: string, label: string, control: Control];

const name: Key = ["name", "Name", "name"];
const yaw: Key = ["yaw_deg", "Gaze, degrees", "number"];
const opens: Key = ["opens", "Opens", "wire"];
const putsOut: Key = ["puts_out", "Puts out", "wire"];

const keysByKind: Partial<Record<PlaceKind, Key[]>> = {
  objective: [["kind", "Kind", "kind"]],
  guard: [yaw],
  patrol: [["wait_seconds", "Waits, s", "number"], yaw, ["look_round", "Looks round", "flag"]],
  door: [name, ["block", "Made of", "block"], ["seconds", "Stays open, s", "number"]],
  light: [name, ["seconds", "Stays out, s", "number"]],
  lever: [opens, putsOut],
  plate: [opens, putsOut],
  key: [opens],
};

export function fieldsOf(level: Level, place: Place): HTMLElement[] {
  const { map } = level.draft;
  const { entry } = place;
  const change = (changes: Change[]) => void level.edit(`changing ${place.title}`, { changes });

  const controlOf = ([key, , control]: Key): HTMLElement => {
    const set = (value: unknown) => change(setting(place, key, value));
    const value = entry[key] as string | undefined;
    switch (control) {
      case "number":
        return input(key, { type: "number", step: "any", value }, (box) =>
          set(box.value ? box.valueAsNumber : undefined),
        );
      case "flag":
        return input(key, { type: "checkbox", checked: Boolean(value) }, (box) =>
          set(box.checked || undefined),
        );
      case "name":
        return input(key, { required: true, value }, (box) =>
          change([...setting(place, key, box.value), ...rewiring(map, entry.name, box.value)]),
        );
      case "kind":
        return choice(key, ["usual", ...objectiveKinds], value ?? "usual", set);
      case "block":
        return choice(
          key,
          level.world.blocks.slice(1).map((type) => type.name),
          value ?? "planks",
          set,
        );
      case "wire": {
        const wired = namesIn(entry[key as Wire]).join(", ");
        const names = new Set(["", wired, ...targetsIn(map, key as Wire)]);
        return choice(key, [...names], wired, (target) => set(target || undefined));
      }
    }
  };

  const corners = (["from", "to"] as const).flatMap((corner) => {
    const at = entry[corner];
    const label = corner === "from" ? "From" : "To";
    return at ? tripleFields(label, at, 1, (value) => change(setting(place, corner, value))) : [];
  });
  const position = tripleFields("At", tripleOf(place.position), "any", (at) =>
    change(moving(place, vecOf(at))),
  );
  const keys = (keysByKind[place.kind] ?? []).map((key) => labelled(key[1], controlOf(key)));
  return [...(corners.length > 0 ? corners : [position]), ...keys];
}
