import { el } from "../ui/dom";
import { call } from "./api";
import { act, card, onSubmit } from "./widgets";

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
    if (await act(call("POST", "announce", { text: input.value, room }), "Announced."))
      form.reset();
  });
  return card("Announce", form);
}
