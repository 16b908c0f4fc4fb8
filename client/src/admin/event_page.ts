// One event: its links, its start and end, and its standings.
import { resultText } from "../event/board";
import { eventPath, peopleIn, type Standings, type Team } from "../event/standings";
import { el, setText } from "../ui/dom";
import { preferences } from "../ui/storage";
import { ApiError, call, getBytes } from "./api";
import { erasableNames } from "./erasing";
import { labelled, phaseNames } from "./events";
import { poll } from "./poll";
import { act, card, dangerButton, quiet, redrawer, replayLink, table } from "./widgets";
import type { Content, View } from "./widgets";

/** The operator may be on localhost or a private port, where players cannot follow. */
function linksCard(code: string, pass: string | null): HTMLElement {
  const ownBase = new URL(".", location.href).href;
  const address = el("input", { type: "url", value: preferences.get("address") || ownBase });
  const link = el("input", { readonly: true });
  link.addEventListener("focus", () => link.select());
  const projector = el("a", { class: "button", target: "_blank" }, "Open the projector’s page");
  const note = quiet("");
  const update = () => {
    const isUsable = /^https?:\/\/./.test(address.value) && address.checkValidity();
    const base = isUsable ? address.value.replace(/\/?$/, "/") : ownBase;
    preferences.set("address", base === ownBase ? "" : base);
    const fragment = pass ? `#pass=${pass}` : "";
    link.value = base + eventPath(code) + fragment;
    projector.href = `${base}${eventPath(code)}&projector${fragment}`;
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(base).hostname);
    const warnings = [
      isLocal && "This address works only on this computer. Enter the one that players use.",
      pass && "The link and the projector’s QR code let people in without the passphrase.",
    ];
    setText(note, warnings.filter(Boolean).join(" "));
  };
  address.addEventListener("input", update);
  update();
  const fields = [
    labelled("The server’s address", address),
    labelled("The link to hand out", link),
  ];
  return card("Links", el("div", { class: "labelled-row" }, ...fields, projector), note);
}

async function saveCsv(code: string): Promise<void> {
  const bytes = await getBytes(`events/${code}.csv`);
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "text/csv" }));
  el("a", { href, download: `event-${code}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function controlsCard(event: Standings, refresh: () => Promise<void>): HTMLElement {
  const { code, phase, game_title: game } = event;
  const advance = (next: string, success: string) =>
    act(call("PATCH", `events/${code}`, { phase: next }).then(refresh), success);
  const start = () => void advance("running", "Started.");
  const save = () => void act(saveCsv(code), "Saved the standings.");
  const buttons = el(
    "div",
    { class: "labelled-row" },
    phase === "gathering" &&
      el("button", { class: "primary", onclick: start, "data-key": "start" }, "Start"),
    phase === "running" &&
      dangerButton({
        verb: "End",
        target: "the event",
        question: "End the event? Its rooms close, and rounds that are still running do not count.",
        run: () => advance("over", "Ended."),
      }),
    el("button", { onclick: save, "data-key": "csv" }, "Download CSV"),
    dangerButton({
      verb: "Delete",
      target: "the event",
      question: "Delete the event and its standings? This cannot be undone.",
      run: async () => {
        if (await act(call("DELETE", `events/${code}`), "Deleted.")) location.hash = "events";
      },
    }),
  );
  const facts = `${phaseNames[phase]}. ${game}, seed ${event.seed}, ${event.seats} to a room. Players here: ${peopleIn(event)}.`;
  return card(event.title || game, el("p", {}, facts), buttons);
}

function teamRow(team: Team, refresh: () => unknown): Content[] {
  const { room = "" } = team;
  return [
    String(team.rank ?? "–"),
    erasableNames(team.names, refresh),
    replayLink(team.best?.replay_id ?? null, resultText(team) || "–"),
    `${team.rounds}${team.playing ? ", and playing" : ""}`,
    team.present > 0 ? el("a", { href: `#rooms/${room}`, "data-key": room }, room) : room,
  ];
}

export const eventPage: View = (root, signal, code) => {
  const [controls, links, standings] = [el("div"), el("div"), el("div")];
  root.append(controls, links, standings);
  const drawControls = redrawer(controls, (event: Standings) => [controlsCard(event, refresh)]);
  const drawTeams = redrawer(standings, (teams: Team[]) => {
    const rows = teams.map((team) => teamRow(team, refresh));
    const headings = ["Place", "Names", "Best", "Rounds", "Room"];
    return [card("Standings", table(headings, rows, "Nobody has joined."))];
  });
  const refresh = async (): Promise<void> => {
    const event = await call<Standings>("GET", `events/${encodeURIComponent(code)}`);
    drawControls(event);
    drawTeams(event.teams);
    if (links.hasChildNodes()) return;
    const { pass } = await call<{ pass: string | null }>("GET", "pass");
    links.replaceChildren(linksCard(event.code, pass));
  };
  poll(signal, 1000, () =>
    refresh().catch((error) => {
      if (!(error instanceof ApiError) || error.status !== 404) throw error;
      root.replaceChildren(card("That event is not here", quiet(error.message)));
    }),
  );
};
