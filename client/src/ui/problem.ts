import type { Refusal } from "../net/link";
import { byId, el, setText } from "./dom";
import { showScreen } from "./screens";

const stepLabels = {
  retry: "Try again",
  reload: "Reload",
  resume: "Carry on here",
  watch: "Watch instead",
  newRoom: "Start a new room",
  home: "Back to the front page",
};
export type Step = keyof typeof stepLabels;

// By reason: a title, and what may help besides going home.
const advice: Record<string, [string, ...Step[]]> = {
  no_such_room: ["That room is not here", "newRoom"],
  no_such_game: ["That game is not here"],
  room_full: ["That room is full", "watch", "newRoom"],
  no_place_to_watch: ["There is no place to watch either", "retry", "newRoom"],
  server_full: ["The server is full", "retry"],
  rate_limited: ["Too many tries", "retry"],
  too_many_requests: ["Too many tries", "retry"],
  too_many_connections: ["Too many connections", "retry"],
  socket_refused: ["The game’s connection was refused", "retry"],
  shutting_down: ["The server is stopping", "newRoom"],
  room_closed: ["The room has closed", "newRoom"],
  room_lost: ["Your room is gone", "newRoom"],
  game_error: ["The round broke", "newRoom"],
  kicked: ["You were removed from the room", "newRoom"],
  idle: ["The room has closed", "newRoom"],
  replaced: ["You went on in another tab", "resume"],
  outdated: ["This page is out of date", "reload"],
  garbled: ["The server’s message made no sense", "reload"],
  lost: ["The connection was lost", "retry", "newRoom"],
  timeout: ["The connection was lost", "retry"],
  too_slow: ["The connection is too slow", "retry"],
  unreachable: ["The server is out of reach", "retry"],
  no_graphics: ["This browser cannot draw the game", "reload"],
};

export function adviceFor(reason: string): { title: string; steps: Step[] } {
  const [title, ...steps] = advice[reason] ?? ["The server said no", "retry"];
  return { title, steps: [...steps, "home"] };
}

/** `lastRound` tells how a round ended, if this screen takes the place of its results. */
export function showProblem(
  refusal: Refusal,
  handlers: Record<Step, () => void>,
  lastRound: HTMLElement[],
): void {
  const { title, steps } = adviceFor(refusal.reason);
  const buttons = steps.map((step, at) =>
    el("button", { class: at === 0 && "primary", onclick: handlers[step] }, stepLabels[step]),
  );
  setText(byId("problem-title"), title);
  setText(byId("problem-message"), refusal.message);
  byId("last-round").replaceChildren(...lastRound);
  byId("problem-steps").replaceChildren(...buttons);
  showScreen("problem");
  buttons[0].focus();
}
