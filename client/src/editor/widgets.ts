import { byId, el, setText } from "../ui/dom";
import type { Triple } from "./replies";

export function button(text: string, onclick: () => void, title?: string): HTMLButtonElement {
  return el("button", { type: "button", onclick, title, "data-key": text }, text);
}

export function toggle(text: string, isOn: boolean, onclick: () => void): HTMLButtonElement {
  const element = button(text, onclick);
  element.setAttribute("aria-pressed", String(isOn));
  return element;
}

export const row = (...children: (Node | string | false)[]) =>
  el("div", { class: "row" }, ...children);

export const quiet = (text: string) => el("p", { class: "quiet" }, text);

export function labelled(text: string, ...inputs: HTMLElement[]): HTMLElement {
  return el("label", { class: "labelled" }, el("span", {}, text), ...inputs);
}

type Attributes = Record<string, string | number | boolean | undefined>;

/** `onChange` is called once a valid value has been entered. */
export function input(
  key: string,
  attributes: Attributes,
  onChange: (box: HTMLInputElement) => void,
) {
  const box = el("input", { ...attributes, "data-key": key });
  box.onchange = () => box.reportValidity() && onChange(box);
  return box;
}

export function choice(
  key: string,
  names: readonly string[],
  chosen: string,
  onChange: (name: string) => void,
): HTMLElement {
  const options = names.map((name) =>
    el("option", { value: name, selected: name === chosen }, name || "none"),
  );
  const select = el("select", { "data-key": key }, ...options);
  select.onchange = () => onChange(select.value);
  return select;
}

export function tripleFields(
  text: string,
  value: Triple,
  step: 1 | "any",
  onChange: (value: Triple) => void,
): HTMLElement {
  const boxes = ["x", "y", "z"].map((axis, at) => {
    const name = `${text} ${axis}`;
    const attributes = {
      type: "number",
      step,
      required: true,
      value: value[at],
      "aria-label": name,
    };
    return input(name, attributes, () => onChange(boxes.map((box) => box.valueAsNumber) as Triple));
  });
  return el("div", { class: "labelled triple" }, el("span", {}, text), ...boxes);
}

/** Replaces an element's children, and keeps the focus on the control with the same `data-key`. */
export function refill(element: HTMLElement, ...children: (Node | false)[]): void {
  const key = element.querySelector<HTMLElement>(":focus")?.dataset.key;
  element.replaceChildren(...children.filter((child): child is Node => child !== false));
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Null if the builder thinks better of it. */
export function askForName(
  question: string,
  verb: string,
  offered: string,
): Promise<string | null> {
  const dialog = byId<HTMLDialogElement>("naming");
  const box = byId<HTMLInputElement>("naming-text");
  setText(byId("naming-question"), question);
  setText(byId("naming-yes"), verb);
  box.value = offered;
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve((dialog.returnValue === "yes" && box.value.trim()) || null);
  });
}

/** `stem`, or else the first of `stem_2`, `stem_3` and so on that is not taken. */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); ++number) name = `${stem}_${number}`;
  return name;
}
