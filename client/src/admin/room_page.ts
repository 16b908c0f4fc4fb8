import { Mirror } from "../protocol/mirror";
import { el, setShown, setText } from "../ui/dom";
import { clockText } from "../ui/words";
import type { SightRule } from "../world/sight";
import { announceCard } from "./announce";
import { ApiError, call, getBytes } from "./api";
import { banButton } from "./bans";
import { poll } from "./poll";
import type { Member, RoomDetail } from "./replies";
import { TopDown } from "./top_down";
import { act, card, dangerButton, playerName, quiet, redrawer, type View } from "./widgets";

const sightWords: Record<SightRule, string> = {
  not_watching: "Nobody is watching",
  sheltered: "Safe after a catch",
  close_range: "Seen: too close",
  out_of_range: "Out of range",
  outside_cone: "Outside the cone",
  blocked: "Behind cover",
  in_view: "Seen: in plain view",
};

const legend =
  "Shaded ground is where a standing player would be seen. A red line joins a guard to a player whom he sees; a dashed one has a dot on the cover.";

function standingOf(member: Member, room: RoomDetail): string {
  if (!member.connected && !member.bot) return "Away; the seat is held";
  if (member.seat === null) return "Watching";
  const player = room.players.find(({ seat }) => seat === member.seat);
  if (!player) return "Waiting";
  if (player.out) return "Out";
  if (room.guards.length === 0) return "Playing";
  const meter = `meter ${Math.round(player.meter * 100)}%`;
  return `${sightWords[player.sight_rule]} · ${meter} · catches ${player.catches}`;
}

/** The list is rebuilt only when somebody comes or goes, so that its buttons can be clicked. */
function roster(list: HTMLElement, code: string): (room: RoomDetail) => void {
  const standings = new Map<number, HTMLElement>();
  const draw = redrawer(list, (members: Pick<Member, "id" | "name" | "bot">[]) => {
    standings.clear();
    return members.map(({ id, name, bot }) => {
      const standing = quiet("");
      standings.set(id, standing);
      const kick = dangerButton({
        verb: "Kick",
        target: name,
        question: `Kick ${name} out of room ${code}?`,
        run: () => act(call("POST", "kick", { room: code, member: id }), `Kicked ${name}.`),
      });
      return el(
        "li",
        { class: "row" },
        el("div", { class: "grow" }, playerName(name), bot && " (bot)", standing),
        !bot && kick,
        !bot && banButton(code, id, name),
      );
    });
  });
  return (room) => {
    draw(room.members.map(({ id, name, bot }) => ({ id, name, bot })));
    for (const member of room.members) setText(standings.get(member.id)!, standingOf(member, room));
  };
}

async function loadScene(canvas: HTMLCanvasElement, rulesHash: string) {
  const mirror = new Mirror();
  mirror.apply(await getBytes(`maps/${rulesHash}`));
  const { game, world } = mirror;
  if (!game || !world) throw new Error("The room's map did not arrive.");
  return { rulesHash, tickRate: game.tickRate, picture: new TopDown(canvas, game, world) };
}

/** It shows only for a map that has several. */
function offerFloors(chooser: HTMLSelectElement, picture: TopDown): void {
  const optionOf = (y: number, floor: number) =>
    el(
      "option",
      { value: floor, selected: floor === picture.floor },
      `Floor ${floor + 1}, at y = ${y}`,
    );
  chooser.replaceChildren(...picture.floors.map(optionOf));
  chooser.onchange = () => (picture.floor = Number(chooser.value));
  setShown(chooser, picture.floors.length > 1);
}

function closeButton(code: string): HTMLElement {
  return dangerButton({
    verb: "Close",
    target: `room ${code}`,
    question: `Close room ${code}? Its round ends and its players are sent away.`,
    run: () => act(call("DELETE", `rooms/${encodeURIComponent(code)}`), `Closed room ${code}.`),
  });
}

export const roomPage: View = (root, signal, code) => {
  const canvas = el("canvas", { role: "img", "aria-label": `Room ${code} from above` });
  const caption = el("p", { class: "grow" });
  const members = el("ul", { class: "roster" });
  const floors = el("select", { "aria-label": "Floor", hidden: true });
  const key = quiet(legend);
  const heading = el("div", { class: "row" }, caption, floors, closeButton(code));
  root.append(
    el(
      "div",
      { class: "columns wide-first" },
      card(`Room ${code}`, heading, canvas, key),
      el("div", { class: "stack" }, card("Players", members), announceCard(code)),
    ),
  );

  const drawRoster = roster(members, code);
  let scene: Awaited<ReturnType<typeof loadScene>> | undefined;
  let gone = false;
  const refresh = async () => {
    const room = await call<RoomDetail>("GET", `rooms/${encodeURIComponent(code)}`);
    if (scene?.rulesHash !== room.rules_hash) {
      scene = await loadScene(canvas, room.rules_hash);
      offerFloors(floors, scene.picture);
    }
    scene.picture.draw(room);
    setShown(key, room.guards.length > 0);
    setText(caption, `${room.title} · ${room.phase} · ${clockText(room.tick / scene.tickRate)}`);
    drawRoster(room);
  };
  poll(signal, 100, async () => {
    if (gone) return;
    await refresh().catch((error) => {
      gone = error instanceof ApiError && error.status === 404;
      if (!gone) throw error;
      const back = el("a", { href: "#rooms" }, "Back to the rooms");
      root.replaceChildren(card(`Room ${code} is not open`, back));
    });
  });
};
