// Makes form fields from a JSON Schema, so that a new setting needs no work here.
import { el } from "../ui/dom";
import type { Schema, Settings, SettingValue } from "./replies";

interface Control {
  elements: HTMLElement[];
  read(): SettingValue;
}

export interface SettingsFields {
  groups: HTMLElement[];
  /** Only what the operator changed, nested as in a game file. Empty if nothing was. */
  changes(): Settings;
}

function numberInput(schema: Schema, value: unknown): HTMLInputElement {
  const step = schema.type === "integer" ? 1 : "any";
  const range = { min: schema.minimum, max: schema.maximum };
  return el("input", { type: "number", required: true, step, ...range, value: String(value) });
}

function controlFor(path: string, schema: Schema, value: SettingValue): Control {
  if (schema.type === "boolean") {
    const box = el("input", { type: "checkbox", checked: value === true });
    return { elements: [box], read: () => box.checked };
  }
  if (schema.type === "number" || schema.type === "integer") {
    const input = numberInput(schema, value);
    return { elements: [input], read: () => input.valueAsNumber };
  }
  if (schema.enum) {
    const options = schema.enum.map((name) => el("option", { selected: name === value }, name));
    const select = el("select", {}, ...options);
    return { elements: [select], read: () => select.value };
  }
  const { items } = schema;
  if (items?.type === "number" && Array.isArray(value)) {
    const ends = value.map((end) => numberInput(items, end));
    ends.forEach((end, index) =>
      end.setAttribute("aria-label", `${path} ${index ? "to" : "from"}`),
    );
    return { elements: ends, read: () => ends.map((end) => end.valueAsNumber) };
  }
  const text = el("textarea", { rows: 2 }, Array.isArray(value) ? value.join("\n") : `${value}`);
  return {
    elements: [text],
    read: () => (items ? text.value.split("\n").filter(Boolean) : text.value),
  };
}

function helpFor(schema: Schema): string {
  const { minimum, maximum } = schema.items ?? schema;
  const range = minimum === undefined ? "" : ` From ${minimum} to ${maximum}.`;
  return `${schema.description ?? ""}${range} Default: ${[schema.default].flat().join(" to ")}.`;
}

function fieldFor(path: string, schema: Schema, saved: SettingValue, shown: SettingValue) {
  const control = controlFor(path, schema, shown);
  const id = `setting-${path}`;
  control.elements[0].id = id;
  for (const input of control.elements) input.setAttribute("aria-describedby", `${id}-help`);
  const unit = el("span", { class: "quiet unit" }, schema["x-unit"] ?? "");
  const element = el(
    "div",
    { class: "field" },
    el("label", { for: id }, el("code", {}, path)),
    el("span", { class: "inputs" }, ...control.elements, unit),
    el("p", { class: "quiet", id: `${id}-help` }, helpFor(schema)),
  );
  const change = () => (`${control.read()}` === `${saved}` ? undefined : control.read());
  const mark = () => element.classList.toggle("changed", change() !== undefined);
  element.addEventListener("input", mark);
  mark();
  return { element, change };
}

/** The fields begin with the values in `shown`, and a change is what differs from `saved`. */
export function settingsFields(
  schema: Schema,
  saved: Settings,
  shown: Settings,
  prefix = "",
): SettingsFields {
  const fields: HTMLElement[] = [];
  const groups: HTMLElement[] = [];
  const readers = Object.entries(schema.properties ?? {}).map(([key, member]) => {
    if (member.type === "object") {
      const inner = settingsFields(
        member,
        saved[key] as Settings,
        shown[key] as Settings,
        `${prefix}${key}.`,
      );
      groups.push(...inner.groups);
      return () => [key, Object.keys(inner.changes()).length > 0 ? inner.changes() : undefined];
    }
    const { element, change } = fieldFor(
      prefix + key,
      member,
      saved[key] as SettingValue,
      shown[key] as SettingValue,
    );
    fields.push(element);
    return () => [key, change()];
  });

  const legend = el("legend", {}, prefix.slice(0, -1) || "general");
  if (fields.length > 0) groups.unshift(el("fieldset", {}, legend, ...fields));
  const entries = () => readers.map((read) => read()).filter(([, value]) => value !== undefined);
  return { groups, changes: () => Object.fromEntries(entries()) };
}
