import { el } from "../ui/dom";
import { call } from "./api";
import type { Ban } from "./replies";
import { act, card, dangerButton, dateText, playerName, quiet, table } from "./widgets";
import type { Content } from "./widgets";

const lengths: [minutes: number, words: string][] = [
  [10, "10 minutes"],
  [60, "An hour"],
  [24 * 60, "A day"],
  [7 * 24 * 60, "A week"],
  [30 * 24 * 60, "30 days"],
  [365 * 24 * 60, "A year"],
];

export function banButton(room: string, member: number, name: string): HTMLElement {
  const options = lengths.map(([minutes, words]) =>
    el("option", { value: minutes, selected: minutes === 60 }, words),
  );
  const length = el("select", { "aria-label": "For how long" }, ...options);
  const address = el("input", { type: "checkbox" });
  const order = () => ({ room, member, minutes: Number(length.value), address: address.checked });
  return dangerButton({
    verb: "Ban",
    target: name,
    question: `Ban the browser of ${name} from every room?`,
    fields: [
      length,
      el(
        "label",
        { class: "row" },
        address,
        "Ban their address too, and so everybody who shares it, such as a whole classroom",
      ),
    ],
    run: () => act(call("POST", "bans", order()), `Banned ${name}. Undo it under People.`),
  });
}

function banRow(ban: Ban, refresh: () => Promise<void>): Content[] {
  const onclick = () => act(call("DELETE", `bans/${ban.id}`).then(refresh), "Lifted the ban.");
  const label = `Lift the ban on ${ban.name}`;
  return [
    playerName(ban.name),
    ban.address === null ? "Their browser" : `Everybody at ${ban.address}`,
    dateText(ban.until_unix_ms),
    el("button", { onclick, "aria-label": label, "data-key": ban.id }, "Lift"),
  ];
}

export function bansCard(bans: Ban[], refresh: () => Promise<void>): HTMLElement {
  const rows = bans.map((ban) => banRow(ban, refresh));
  return card(
    "Bans",
    table(["Player", "Keeps out", "Until", "Action"], rows, "Nobody is banned."),
    quiet("To ban a player, open their room under Rooms."),
  );
}
