// The list of events, and the form that opens one.
import type { EventSummary } from "../event/standings";
import { el } from "../ui/dom";
import { call, messageOf } from "./api";
import { poll } from "./poll";
import type { GameSummary } from "./replies";
import { card, dateText, onSubmit, quiet, redrawer, table, toast } from "./widgets";
import type { Content, View } from "./widgets";

export const phaseNames = { gathering: "Gathering", running: "Under way", over: "Over" };

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return el("label", { class: "labelled" }, label, control);
}

function openingCard(games: GameSummary[], maxSeats: number): HTMLElement {
  const title = el("input", { maxlength: 80, placeholder: "Friday club" });
  const game = el(
    "select",
    {},
    ...games.map((each) => el("option", { value: each.name }, each.title)),
  );
  const seats = el("input", { type: "number", min: 1, max: maxSeats, required: true });
  seats.valueAsNumber = Math.min(4, maxSeats);
  const seed = el("input", { type: "number", min: 0, max: 1e15, placeholder: "Any" });
  const form = el(
    "form",
    { class: "labelled-row" },
    labelled("Title", title),
    labelled("Game", game),
    labelled("Players in a room", seats),
    labelled("Seed", seed),
    el("button", { class: "primary" }, "Open"),
  );
  onSubmit(form, async () => {
    try {
      const { code } = await call<EventSummary>("POST", "events", {
        title: title.value,
        game: game.value,
        seats: seats.valueAsNumber,
        seed: seed.value === "" ? undefined : seed.valueAsNumber,
      });
      location.hash = `events/${code}`;
    } catch (error) {
      toast(messageOf(error), true);
    }
  });
  const note =
    "One link deals people into rooms, which all play the same round once you start it. Each room is a team, and its best win counts.";
  return card("Open an event", form, quiet(note));
}

function eventRow(event: EventSummary): Content[] {
  const { code, title, game_title: game } = event;
  const link = el("a", { href: `#events/${code}`, "data-key": code }, title || game);
  return [link, game, phaseNames[event.phase], dateText(event.opened_unix_ms)];
}

export const eventList: View = (root, signal) => {
  const [opening, list] = [el("div"), el("div")];
  root.append(opening, list);
  const draw = redrawer(list, (events: EventSummary[]) => [
    card("Events", table(["Event", "Game", "State", "Opened"], events.map(eventRow), "None yet.")),
  ]);
  poll(signal, 3000, async () => {
    const listed = await call<{ events: EventSummary[]; max_seats: number }>("GET", "events");
    draw(listed.events);
    if (opening.hasChildNodes()) return;
    const { games } = await call<{ games: GameSummary[] }>("GET", "games");
    opening.append(openingCard(games, listed.max_seats));
  });
};
