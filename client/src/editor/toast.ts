import { byId, el } from "../ui/dom";
import { isRefusal } from "./api";

const maxShown = 3;

export function say(text: string, failed = false): void {
  const toast = el("p", { class: failed ? "toast failed" : "toast" }, text);
  toast.onclick = () => toast.remove();
  const list = byId("toasts");
  list.append(toast);
  if (list.children.length > maxShown) list.children[0].remove();
  setTimeout(() => toast.remove(), 3000 + 60 * text.length + (failed ? 5000 : 0));
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // The line of a change that was refused is in no file.
  const cause = message.replace(/^the request:\d+:\d+: /, "");
  return /^\S*[/._]/.test(cause) ? cause : cause.charAt(0).toUpperCase() + cause.slice(1);
}

export function complain(error: unknown): void {
  if (!isRefusal(error, "overtaken")) say(messageOf(error), true);
}
