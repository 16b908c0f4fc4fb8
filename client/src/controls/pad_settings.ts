// The menu's choices for a gamepad. They are there only while some device is connected.
import { t } from "../language/language";
import { byId, el } from "../ui/dom";
import { connectedDevices, deadZones, padChoices } from "./gamepad";

function choice(
  label: string,
  options: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
): HTMLElement {
  const select: HTMLSelectElement = el(
    "select",
    { "aria-label": label, onchange: () => choose(select.value) },
    ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
  // A device's name can be longer than the menu is wide.
  Object.assign(select.style, { flex: "1", width: "0" });
  return el("label", { class: "field pad-setting" }, label, select);
}

function deadZoneChoice(): HTMLElement {
  return choice(
    t("Stick dead zone"),
    deadZones.map((zone) => [String(zone), `${Math.round(zone * 100)}%`]),
    String(padChoices.deadZone()),
    (zone) => padChoices.setDeadZone(Number(zone)),
  );
}

function otherDeviceChoice(others: Gamepad[]): HTMLElement {
  return choice(
    t("Other device"),
    [["", t("None")], ...others.map(({ id }): [string, string] => [id, id])],
    padChoices.otherDevice(),
    padChoices.setOtherDevice,
  );
}

function showPadSettings(): void {
  for (const old of document.querySelectorAll(".pad-setting")) old.remove();
  const devices = connectedDevices();
  const others = devices.filter(({ mapping }) => mapping !== "standard");
  const controls = byId("menu-controls");
  if (others.length > 0) controls.after(otherDeviceChoice(others));
  if (devices.length > 0) controls.after(deadZoneChoice());
}

export function offerPadSettings(): void {
  showPadSettings();
  addEventListener("gamepadconnected", showPadSettings);
  addEventListener("gamepaddisconnected", showPadSettings);
}
