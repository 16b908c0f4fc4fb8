import { t } from "../language/language";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { playerIn } from "../view/frames";
import { byId, setShown, setText } from "./dom";
import { nameInSeat } from "./roster";

/** The next seat after the present focus that is worth watching, if there is another. */
export function nextToWatch({ players, focus }: Snapshot): number | null {
  const seats = players.filter(({ seat, out }) => !out && seat !== focus).map(({ seat }) => seat);
  return seats.find((seat) => seat > (focus ?? -1)) ?? seats.at(0) ?? null;
}

/** The bar that a spectator, or a player who is out, has in place of controls. */
export function showWatching(room: Packet<"roomState">, snapshot: Snapshot): void {
  const { seat, focus } = snapshot;
  const watching = seat === null || playerIn(snapshot, seat)?.out === true;
  const live = room.phase !== "results";
  byId("game").classList.toggle("seated", live && !watching);
  setShown(byId("watching"), watching && (live || seat === null));
  setShown(byId("take-seat"), seat === null);
  setShown(byId("watch-next"), nextToWatch(snapshot) !== null);
  const watched = playerIn(snapshot, focus);
  const words = watched
    ? t("Watching {name}", { name: nameInSeat(room, watched.seat) })
    : t("Nobody is playing yet");
  setText(byId("watching-name"), seat !== null && focus === seat ? t("You are out") : words);
}
