// All in a map that is no block, and the changes that add, move and remove it.
import { wayBetween, type Vec3 } from "../world/geometry";
import { boxBetween, cellOf, plus, tripleOf, vecOf } from "./cells";
import type { Change, Path } from "./level";
import type { Entry, ListName, MapFile, Triple } from "./replies";
import { freeName } from "./widgets";

export const listsByKind = {
  objective: "objectives",
  guard: "guards",
  door: "doors",
  light: "lights",
  lever: "levers",
  plate: "plates",
  key: "keys",
  checkpoint: "checkpoints",
} as const satisfies Record<string, ListName>;

export type PlaceKind = keyof typeof listsByKind | "spawn" | "patrol" | "marker" | "region";

export interface Place {
  kind: PlaceKind;
  path: Path;
  /** Its path as a mistake writes one: "guards[1].patrol[2]". */
  key: string;
  /** Such as "Guard 2". */
  title: string;
  /** A bare [x, y, z] counts as an entry with only a position. */
  entry: Entry;
  isBare: boolean;
  position: Vec3;
}

const wires = { opens: "doors", puts_out: "lights" } as const;
export type Wire = keyof typeof wires;

export function keyOf(path: Path): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").slice(1);
}

function positionOf({ position, from, to }: Entry): Vec3 {
  if (!from || !to) return vecOf(position ?? [0, 0, 0]);
  const { min, max } = boxBetween(vecOf(from), vecOf(to));
  return { x: ((min.x + max.x) >> 1) + 0.5, y: min.y, z: ((min.z + max.z) >> 1) + 0.5 };
}

function placeOf(kind: PlaceKind, path: Path, title: string, value: Triple | Entry): Place {
  const isBare = Array.isArray(value);
  const entry = isBare ? { position: value } : value;
  return { kind, path, key: keyOf(path), title, entry, isBare, position: positionOf(entry) };
}

export function patrolOf({ path, title, entry }: Place): Place[] {
  return (entry.patrol ?? []).map((point, at) =>
    placeOf("patrol", [...path, "patrol", at], `${title}, point ${at + 1}`, point),
  );
}

export function placesIn(map: MapFile): Place[] {
  const listed = Object.entries(listsByKind).flatMap(([kind, list]) =>
    (map[list] ?? []).map((value, at) => {
      const name = (Array.isArray(value) ? undefined : value.name) ?? at + 1;
      const title = `${kind[0].toUpperCase()}${kind.slice(1)} ${name}`;
      return placeOf(kind as PlaceKind, [list, at], title, value);
    }),
  );
  const named = (kind: PlaceKind, title: string, values: Record<string, Triple | Entry> = {}) =>
    Object.entries(values).map(([name, value]) =>
      placeOf(kind, [`${kind}s`, name], `${title} ${name}`, value),
    );
  return [
    ...(map.spawn ? [placeOf("spawn", ["spawn"], "Spawn", map.spawn)] : []),
    ...listed.flatMap(patrolOf),
    ...listed,
    ...named("marker", "Marker", map.markers),
    ...named("region", "Region", map.regions),
  ];
}

/** The innermost place that a mistake's path leads through. */
export function placeAt(places: readonly Place[], path: string): Place | undefined {
  const isOnTheWay = ({ key }: Place) => `${path}.`.startsWith(`${key}.`);
  return places.filter(isOnTheWay).sort((a, b) => b.key.length - a.key.length)[0];
}

/** The names of the doors or lights that a switch can work. */
export function targetsIn(map: MapFile, wire: Wire): string[] {
  return (map[wires[wire]] ?? []).map((entry) => (entry as Entry).name ?? "");
}

export const namesIn = (wire: Entry["opens"]) => [wire ?? []].flat();

export function moving({ path, entry, isBare, position }: Place, to: Vec3): Change[] {
  if (!entry.from || !entry.to)
    return [{ path: isBare ? path : [...path, "position"], set: tripleOf(to) }];
  const way = wayBetween(cellOf(position), cellOf(to));
  return Object.entries({ from: entry.from, to: entry.to }).map(([corner, at]) => ({
    path: [...path, corner],
    set: tripleOf(plus(vecOf(at), way)),
  }));
}

/** Undefined takes the key out. */
export function setting({ path, entry, isBare }: Place, key: string, value: unknown): Change[] {
  if (value === undefined) return key in entry ? [{ path: [...path, key], remove: true }] : [];
  return [
    isBare ? { path, set: { ...entry, [key]: value } } : { path: [...path, key], set: value },
  ];
}

/** Gives a door or a light another name in every switch, or with null takes it out of them. */
export function rewiring(map: MapFile, name: string | undefined, renamed: string | null): Change[] {
  const rewired = (old: Entry["opens"]) =>
    namesIn(old).flatMap((one) => (one === name ? (renamed ?? []) : one));
  // From the last, so that taking one out moves none of the rest.
  return placesIn(map)
    .reverse()
    .flatMap((place): Change[] => {
      const { opens, puts_out } = place.entry;
      const wire = namesIn(opens).includes(name ?? "") ? "opens" : "puts_out";
      if (name === undefined || !namesIn(place.entry[wire]).includes(name)) return [];
      if (rewired(opens).length + rewired(puts_out).length === 0)
        return [{ path: place.path, remove: true }];
      const names = rewired(place.entry[wire]);
      return setting(place, wire, names.length > 1 ? names : names[0]);
    });
}

export function removing(map: MapFile, { path, entry }: Place): Change[] {
  return [...rewiring(map, entry.name, null), { path, remove: true }];
}

export function freeDeviceName(map: MapFile, stem: string): string {
  return freeName(stem, [...targetsIn(map, "opens"), ...targetsIn(map, "puts_out")]);
}

/** A switch works the latest door, or else the latest light. Null where there is neither. */
export function newEntry(map: MapFile, kind: PlaceKind, at: Vec3): Triple | Entry | null {
  const position = tripleOf(at);
  if (kind === "guard") return { position, yaw_deg: 0 };
  if (kind === "light") return { name: freeDeviceName(map, "lamp"), position };
  if (kind !== "lever" && kind !== "plate" && kind !== "key") return position;
  const [opens, puts_out] = [targetsIn(map, "opens").at(-1), targetsIn(map, "puts_out").at(-1)];
  if (opens !== undefined) return { position, opens };
  return puts_out !== undefined && kind !== "key" ? { position, puts_out } : null;
}
