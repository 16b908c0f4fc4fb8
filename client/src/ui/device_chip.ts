// The keys that the party holds, and the time left of each door and light that has a timer.
import { t } from "../language/language";
import type { Game } from "../protocol/mirror";
import type { Snapshot } from "../protocol/snapshot";
import { cssColor } from "../render/numbers";
import { emblemsOf, keyBlade, spokenName, type Emblem } from "../view/emblems";
import { devicesOf, targetsOf, ticksLeft, type Device } from "../world/devices";
import { byId, el, setShown, svg } from "./dom";
import { secondsText } from "./words";

/** More would not fit on a phone. */
const maxItems = 4;

interface Item {
  emblem: Emblem;
  label: string;
  /** Missing for a key. */
  seconds?: number;
}

function heldKeys(all: readonly Device[]): Item[] {
  return all
    .filter(({ kind, active }) => kind === "key" && active)
    .flatMap((key) => targetsOf(key, all).filter(({ active }) => !active))
    .map((door) => ({
      emblem: emblemsOf(door, all)[0],
      label: t("Key: {door}", { door: spokenName(door) }),
    }));
}

function timers(all: readonly Device[], tick: number, tickRate: number): Item[] {
  return all.flatMap((device) => {
    const ticks = ticksLeft(device, tick);
    if (ticks === null || (device.kind !== "door" && device.kind !== "light")) return [];
    const name = spokenName(device);
    const label =
      device.kind === "door" ? t("{name} shuts in", { name }) : t("{name} is lit in", { name });
    return { emblem: emblemsOf(device, all)[0], label, seconds: Math.ceil(ticks / tickRate) };
  });
}

function itemElement({ emblem, label, seconds }: Item): HTMLElement {
  const fill = cssColor(emblem.color);
  const isKey = seconds === undefined;
  const icon = svg(
    "svg",
    { viewBox: `-10 -10 ${isKey ? 35 : 20} 20`, role: "img", "aria-label": label },
    ...(isKey ? [svg("path", { d: keyBlade, fill })] : []),
    svg("circle", { r: 10, fill }),
    svg("path", { d: emblem.symbol, fill: "#33211a" }),
  );
  return el("span", {}, icon, !isKey && secondsText(seconds));
}

/** The play page and the replay page both have its element. */
export function showDeviceChip({ stage, tickRate }: Game, snapshot: Snapshot): void {
  const all = devicesOf(stage, snapshot.devices);
  const items = [...timers(all, snapshot.tick, tickRate), ...heldKeys(all)];
  const chip = byId("devices");
  setShown(chip, items.length > 0);
  const state = items
    .map(({ emblem, label, seconds }) => `${emblem.key} ${label} ${seconds}`)
    .join();
  if (chip.dataset.state === state) return;
  chip.dataset.state = state;
  const rest = items.length > maxItems ? [`+${items.length - maxItems}`] : [];
  chip.replaceChildren(...items.slice(0, maxItems).map(itemElement), ...rest);
}
