import { ownAddress } from "./address";
import { byId, setShown } from "./dom";

const screens = ["landing", "waiting", "game", "problem"] as const;

export function showScreen(wanted: (typeof screens)[number]): void {
  if (!byId(wanted).hidden) return;
  for (const screen of screens) setShown(byId(screen), screen === wanted);
  closeDialogs();
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function openDialog(id: string): void {
  byId<HTMLDialogElement>(id).showModal();
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

export function goHome(): void {
  const home = ownAddress("./");
  // With a fragment, going to the same address would load nothing.
  if (home === location.href) location.reload();
  else location.assign(home);
}
