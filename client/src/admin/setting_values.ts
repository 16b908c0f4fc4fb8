// Settings, nested as in a game file.
import type { Settings } from "./replies";

export interface Difference {
  /** Such as "sight.range". */
  key: string;
  from: string;
  to: string;
}

function isGroup(value: Settings[string] | undefined): value is Settings {
  return typeof value === "object" && !Array.isArray(value);
}

export function differences(before: Settings, after: Settings, prefix = ""): Difference[] {
  return Object.entries(after).flatMap(([name, value]) => {
    const old = before[name];
    if (isGroup(value)) return differences(isGroup(old) ? old : {}, value, `${prefix}${name}.`);
    const [from, to] = [JSON.stringify(old ?? null), JSON.stringify(value)];
    return from === to ? [] : [{ key: prefix + name, from, to }];
  });
}

export function overlaid(settings: Settings, edits: Settings): Settings {
  const entries = Object.entries(settings).map(([name, value]) => {
    const edit = edits[name];
    return [name, isGroup(value) && isGroup(edit) ? overlaid(value, edit) : (edit ?? value)];
  });
  return Object.fromEntries(entries);
}
