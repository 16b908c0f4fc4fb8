import { replayUrl } from "../net/api";
import { byId, el, setText } from "../ui/dom";
import { messageOf } from "./api";

/** One screen. It fills `root`, and stops its work once `signal` is aborted. */
export type View = (root: HTMLElement, signal: AbortSignal, subject: string) => void;

export type Content = Node | string | false | undefined;

export function card(title: string, ...content: Content[]): HTMLElement {
  return el("section", { class: "card" }, el("h2", {}, title), ...content);
}

export function quiet(text: string): HTMLElement {
  return el("p", { class: "quiet" }, text);
}

export function dateText(unixMs: number): string {
  return new Date(unixMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function table(headings: string[], rows: Content[][], ifEmpty: string): HTMLElement {
  if (rows.length === 0) return quiet(ifEmpty);
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const body = rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
  const whole = el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
  return el("div", { class: "scroller" }, whole);
}

/** A player's name, isolated so that right-to-left text cannot reorder what is round it. */
export function playerName(name: string): HTMLElement {
  return el("bdi", {}, name);
}

/** The text alone, for a round with no recording. */
export function replayLink(id: string | null, text: string): Content {
  return id ? el("a", { href: replayUrl(id), title: "Watch" }, text) : text;
}

export function bar(share: number, label: string): HTMLElement {
  const percent = `${Math.round(share * 100)}%`;
  const meter = el("meter", { value: share, "aria-label": label });
  return el("span", { class: "bar" }, meter, percent);
}

/**
 * Rebuilds an element's children only when what they show has changed, and keeps the focus on the
 * control with the same `data-key`. So a live table can still be used by keyboard.
 */
export function redrawer<Model>(element: HTMLElement, build: (model: Model) => Node[]) {
  let shown: string | undefined;
  return (model: Model): void => {
    const text = JSON.stringify(model);
    if (text === shown) return;
    shown = text;
    const key = element.querySelector<HTMLElement>(":focus")?.dataset.key;
    element.replaceChildren(...build(model));
    if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
  };
}

let toastTimer: number | undefined;

export function toast(text: string, failed = false): void {
  const element = byId("toast");
  element.textContent = text;
  element.classList.toggle("failed", failed);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (element.textContent = ""), failed ? 12_000 : 5000);
}

/** Runs a request and says how it went. */
export async function act(request: Promise<unknown>, success: string): Promise<boolean> {
  try {
    await request;
    toast(success);
    return true;
  } catch (error) {
    toast(messageOf(error), true);
    return false;
  }
}

export function confirmed(question: string, verb: string, fields: Node[] = []): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("confirm");
  setText(byId("confirm-question"), question);
  byId("confirm-fields").replaceChildren(...fields);
  setText(byId("confirm-yes"), verb);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export interface Danger {
  verb: string;
  /** What it acts on, to finish the verb for a screen reader. */
  target: string;
  question: string;
  /** Choices that go with the question. */
  fields?: Node[];
  run: () => unknown;
}

/** A button for a grave deed, which asks first. */
export function dangerButton({ verb, target, question, fields, run }: Danger): HTMLElement {
  const onclick = async () => {
    if (await confirmed(question, verb, fields)) run();
  };
  const label = `${verb} ${target}`;
  const attributes = { type: "button", class: "danger", "aria-label": label, "data-key": label };
  return el("button", { ...attributes, onclick }, verb);
}

/** While one submission is under way, as in a double click, others are ignored. */
export function onSubmit(form: HTMLFormElement, submit: () => Promise<void>): void {
  let busy = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    void submit().finally(() => (busy = false));
  });
}
