// The admin page: signing in, the warnings at its top, and the screen that the address names.
import { call, messageOf, session } from "../admin/api";
import { eventPage } from "../admin/event_page";
import { eventList } from "../admin/events";
import { gamePage } from "../admin/game_page";
import { gameList } from "../admin/games";
import { boardList, boardPage } from "../admin/leaderboards";
import { fetchCluster, nodeList } from "../admin/nodes";
import { overview } from "../admin/overview";
import { peoplePage } from "../admin/people";
import { poll } from "../admin/poll";
import { roundList } from "../admin/recent_rounds";
import type { Status } from "../admin/replies";
import { roomList } from "../admin/room_list";
import { roomPage } from "../admin/room_page";
import { askBeforeUnload, mayLeave } from "../admin/unsaved";
import { onSubmit, type View } from "../admin/widgets";
import { byId, el, setAttribute, setShown, setText } from "../ui/dom";

/** For each section, its list and its page for one subject. */
const sections = new Map<string, [View, View]>([
  ["overview", [overview, overview]],
  ["rooms", [roomList, roomPage]],
  ["rounds", [roundList, roundList]],
  ["events", [eventList, eventPage]],
  ["people", [peoplePage, peoplePage]],
  ["games", [gameList, gamePage]],
  ["leaderboards", [boardList, boardPage]],
  ["nodes", [nodeList, nodeList]],
]);

let screen: AbortController | undefined;
let shownUrl = location.href;

function showWarning(id: string, lead: string, problem: string | null): void {
  setText(byId(id), problem === null ? "" : `${lead}\n${problem}`);
}

async function refreshWarnings(): Promise<void> {
  const { node, problem, differences } = await fetchCluster();
  const status = await call<Status>("GET", "status");
  setText(byId("version"), node === null ? status.version : `${status.version}, node ${node}`);
  showWarning("cluster-problem", "This node is cut off from the others. Play goes on.", problem);
  showWarning("cluster-differences", "The nodes differ.", differences.join("\n") || null);
  showWarning(
    "config-problem",
    "The last edit was refused, so the config before it is in force.",
    status.config_problem,
  );
  showWarning(
    "storage-problem",
    "The database needs attention. Play goes on.",
    status.storage_problem,
  );
  showWarning("replay-problem", "Rounds are not being recorded.", status.replay_problem);
  setShown(byId("erasing"), status.erasing);
  showWarning(
    "erasing-problem",
    "An erased name may still be in a recording’s file. It is not given out, and the server keeps trying.",
    status.erasing_problem,
  );
  showWarning(
    "sharing-problems",
    "A game that was saved on another node is not in force here.",
    status.sharing_problems.join("\n") || null,
  );
  showWarning(
    "conflicts",
    "Two saves crossed. To settle it, save that game again, with or without a change.",
    status.conflicts.join("\n") || null,
  );
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A stray percent sign stands for itself.
  }
}

function showScreen(): void {
  shownUrl = location.href;
  screen?.abort();
  screen = new AbortController();
  const [named, ...rest] = location.hash.slice(1).split("/");
  const section = sections.has(named) ? named : "overview";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    setAttribute(link, "aria-current", link.hash === `#${section}` ? "page" : "false");
  }
  const root = el("div", { class: "stack" });
  byId("screen").replaceChildren(root);
  const subject = decoded(rest.join("/"));
  sections.get(section)![subject ? 1 : 0](root, screen.signal, subject);
  poll(screen.signal, 3000, refreshWarnings);
}

function showSignedIn(signedIn: boolean): void {
  setShown(byId("sign-in"), !signedIn);
  for (const id of ["sections", "sign-out", "signed-in"]) setShown(byId(id), signedIn);
}

function signOut(reason = ""): void {
  screen?.abort();
  session.setToken("");
  byId("screen").replaceChildren();
  showSignedIn(false);
  setText(byId("sign-in-problem"), reason);
  byId("token").focus();
}

async function signIn(token: string): Promise<void> {
  session.setToken(token);
  try {
    await refreshWarnings();
  } catch (error) {
    return signOut(messageOf(error));
  }
  byId<HTMLFormElement>("sign-in").reset();
  showSignedIn(true);
  showScreen();
}

session.onRefused = signOut;
onSubmit(byId("sign-in"), () => signIn(byId<HTMLInputElement>("token").value.trim()));
byId("sign-out").addEventListener("click", async () => (await mayLeave()) && signOut());
addEventListener("hashchange", async () => {
  if (!session.token()) return;
  if (!(await mayLeave())) return history.pushState(null, "", shownUrl);
  showScreen();
  byId("screen").focus({ preventScroll: true });
});
askBeforeUnload();
if (session.token()) void signIn(session.token());
else signOut();
