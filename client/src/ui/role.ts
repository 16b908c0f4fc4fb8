// Who the player is in this round, and what the round counts for.
import { gameText, t } from "../language/language";
import type { Snapshot } from "../protocol/snapshot";
import type { Situation } from "../view/situation";
import type { Stage } from "../world/stage";
import { pointsOf, type Company } from "./company";
import { byId, setShown, setText } from "./dom";
import { roundText } from "./set_words";
import { pointsText } from "./words";

/** What the interact control does, in a word. */
export function interactText({ role }: Stage, { standings, seat }: Snapshot): string {
  if (role?.controls === "gaze") return t("Nap");
  if (role?.aimRange) return t("Guess");
  return standings[seat ?? -1]?.disguise ? t("Change") : t("Use");
}

/** Call it for each snapshot, since a role may change in mid-round. */
export function showRole({ game, snapshot }: Situation): void {
  const { role } = game.stage;
  setShown(byId("role"), role !== undefined && snapshot.seat !== null);
  setText(byId("role"), gameText(role?.title ?? ""));
  setText(byId("touch-interact"), interactText(game.stage, snapshot));
}

export function showSet(company: Company): void {
  const { set, order, own } = company;
  const points = pointsOf(company, own);
  const round = byId("set-round");
  setShown(byId("set"), set.round > 0);
  setText(round, t("Round {round}/{rounds}", { round: set.round, rounds: set.rounds }));
  round.title = roundText(company);
  setText(byId("set-points"), points === undefined ? "" : pointsText(points));
  setShown(byId("unranked"), order.bots.length > 0);
}
