import { phrase, serverText, t } from "../language/language";
import type { Refusal } from "../net/link";
import { byId, el, setText } from "./dom";
import { showScreen } from "./screens";

const stepLabels = {
  retry: phrase("Try again"),
  reload: phrase("Reload"),
  resume: phrase("Carry on here"),
  watch: phrase("Watch instead"),
  newRoom: phrase("Start a new room"),
  home: phrase("Back to the front page"),
};
export type Step = keyof typeof stepLabels;

// By reason: a title, and what may help besides going home.
const advice: Record<string, [string, ...Step[]]> = {
  no_such_room: [phrase("That room is not here"), "newRoom"],
  no_such_game: [phrase("That game is not here")],
  room_full: [phrase("That room is full"), "watch", "newRoom"],
  no_place_to_watch: [phrase("There is no place to watch either"), "retry", "newRoom"],
  server_full: [phrase("The server is full"), "retry"],
  rate_limited: [phrase("Too many tries"), "retry"],
  too_many_requests: [phrase("Too many tries"), "retry"],
  too_many_connections: [phrase("Too many connections"), "retry"],
  socket_refused: [phrase("The game’s connection was refused"), "retry"],
  shutting_down: [phrase("The server is stopping"), "newRoom"],
  room_closed: [phrase("The room has closed"), "newRoom"],
  room_lost: [phrase("Your room is gone"), "newRoom"],
  game_error: [phrase("The round broke"), "newRoom"],
  kicked: [phrase("You were removed from the room"), "newRoom"],
  removed: [phrase("You were removed from the room"), "newRoom"],
  room_locked: [phrase("That room is locked"), "retry", "newRoom"],
  banned: [phrase("You cannot play here for now")],
  passphrase_needed: [phrase("This server needs its passphrase"), "retry"],
  no_such_event: [phrase("That event is not here")],
  event_over: [phrase("That event is over")],
  event_full: [phrase("That event is full"), "retry"],
  idle: [phrase("The room has closed"), "newRoom"],
  replaced: [phrase("You went on in another tab"), "resume"],
  outdated: [phrase("This page is out of date"), "reload"],
  garbled: [phrase("The server’s message made no sense"), "reload"],
  lost: [phrase("The connection was lost"), "retry", "newRoom"],
  timeout: [phrase("The connection was lost"), "retry"],
  too_slow: [phrase("The connection is too slow"), "retry"],
  unreachable: [phrase("The server is out of reach"), "retry"],
  no_graphics: [phrase("This browser cannot draw the game"), "reload"],
};

export function adviceFor(reason: string): { title: string; steps: Step[] } {
  const [title, ...steps] = advice[reason] ?? [phrase("The server said no"), "retry"];
  return { title: t(title), steps: [...steps, "home"] };
}

/** `lastRound` tells how a round ended, if this screen takes the place of its results. */
export function showProblem(
  refusal: Refusal,
  handlers: Record<Step, () => void>,
  lastRound: HTMLElement[],
): void {
  const { title, steps } = adviceFor(refusal.reason);
  const buttons = steps.map((step, at) =>
    el("button", { class: at === 0 && "primary", onclick: handlers[step] }, t(stepLabels[step])),
  );
  setText(byId("problem-title"), title);
  setText(byId("problem-message"), serverText(refusal.message));
  byId("last-round").replaceChildren(...lastRound);
  byId("problem-steps").replaceChildren(...buttons);
  showScreen("problem");
  buttons[0].focus();
}
