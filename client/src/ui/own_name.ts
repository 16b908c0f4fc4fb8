import { preferences } from "./storage";

const manners =
  "Brave Calm Deft Jolly Keen Lucky Merry Nimble Quiet Shy Sly Snug Soft Spry Swift Wily";
const animals =
  "Badger Bat Finch Fox Frog Hare Lark Mole Moth Mouse Newt Otter Owl Robin Vole Wren";

function oneOf(words: string): string {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)];
}

function hasChosenName(): boolean {
  return preferences.get("name") !== "";
}

/** The name that the player gave, or else one that was made up for this browser. */
export function ownName(): string {
  if (hasChosenName()) return preferences.get("name");
  return preferences.ensure("madeUpName", () => `${oneOf(manners)} ${oneOf(animals)}`);
}

/** Whether the player has a made-up name and has not yet been told so. */
export function isNewcomer(): boolean {
  return !hasChosenName() && preferences.get("toldName") === "";
}

/** A blank name goes back to the made-up one. */
export function chooseName(name: string): void {
  preferences.set("name", name.trim());
}

/** Selects the name when the field is entered, so that typing replaces it. */
export function selectOnFocus(field: HTMLInputElement): void {
  field.addEventListener("focus", () => field.select());
}

/** Leaves a field alone while the player is typing in it. */
export function showName(field: HTMLInputElement, name: string): void {
  const typing = document.activeElement === field && field.value !== field.defaultValue;
  if (!typing && field.value !== name) field.value = name;
  if (!typing) field.defaultValue = name;
}
