import { el } from "../ui/dom";
import { call } from "./api";
import { canReach, fetchCluster } from "./nodes";
import { act, card, onSubmit } from "./widgets";

async function announceEverywhere(text: string): Promise<void> {
  const cluster = await fetchCluster();
  await call("POST", "announce", { text }, cluster.node ?? "");
  const missed = [];
  for (const { node } of cluster.nodes) {
    if (node === cluster.node) continue;
    if (await canReach(node)) await call("POST", "announce", { text }, node);
    else missed.push(node);
  }
  if (missed.length > 0) throw new Error(`Announced, but not on node ${missed.join(" or ")}.`);
}

/** Sends a line of text to one room's players, or with no code to everybody. */
export function announceCard(room?: string): HTMLElement {
  const label = room ? "Message to this room" : "Message to every room";
  const input = el("input", {
    required: true,
    maxlength: 200,
    "aria-label": label,
    placeholder: label,
  });
  const form = el("form", { class: "row" }, input, el("button", {}, "Announce"));
  onSubmit(form, async () => {
    const text = input.value;
    const sent = room ? call("POST", "announce", { text, room }) : announceEverywhere(text);
    if (await act(sent, "Announced.")) form.reset();
  });
  return card("Announce", form);
}
