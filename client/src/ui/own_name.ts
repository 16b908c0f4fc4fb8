import { t } from "../language/language";
import type { ServerPacket } from "../protocol/packets";
import words from "./made_up_names.json";
import { site } from "./site";
import { preferences } from "./storage";

const nameRefused = "That name is not allowed here, so you have been given another.";

function oneOf(choices: string[]): string {
  return choices[Math.floor(Math.random() * choices.length)];
}

function makeUpName(): string {
  return `${oneOf(words.manners)} ${oneOf(words.animals)}`;
}

function hasChosenName(): boolean {
  return preferences.get("name") !== "" && !site().made_up_names_only;
}

/** The name that the player gave, or else one that was made up for this browser. */
export function ownName(): string {
  if (hasChosenName()) return preferences.get("name");
  return preferences.ensure("madeUpName", makeUpName);
}

/** Whether the player has a made-up name and has not yet been told so. */
export function isNewcomer(): boolean {
  return !hasChosenName() && preferences.get("toldName") === "";
}

/** If `news` tells that the player's name was refused, the one that they were `given` is kept. */
export function keepGivenName(news: ServerPacket[], given: string | undefined): void {
  const isRefusal = (packet: ServerPacket) =>
    packet.type === "announcement" && packet.text === nameRefused;
  if (!given || !news.some(isRefusal)) return;
  preferences.set("name", "");
  preferences.set("madeUpName", given);
}

/** A blank name goes back to the made-up one. */
export function chooseName(name: string): void {
  preferences.set("name", name.trim());
}

/**
 * Selects the name when the field is entered, so that typing replaces it. Where only made-up names
 * are allowed, a press makes up another.
 */
export function prepareNameField(field: HTMLInputElement): void {
  if (!site().made_up_names_only) return field.addEventListener("focus", () => field.select());
  Object.assign(field, { type: "button", title: t("Press for another name") });
  field.addEventListener("click", () => {
    preferences.set("madeUpName", (field.value = makeUpName()));
    field.dispatchEvent(new Event("change"));
  });
}

/** Leaves a field alone while the player is typing in it. */
export function showName(field: HTMLInputElement, name: string): void {
  const typing = document.activeElement === field && field.value !== field.defaultValue;
  if (!typing && field.value !== name) field.value = name;
  if (!typing) field.defaultValue = name;
}
