// How what a script says, and how its round ended, are put into words.
import { gameText, listText, t } from "../language/language";
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { teamNumbered } from "../world/teams";
import { catchesText, pointsText, scriptFailures, verdictText } from "./words";

type Results = Packet<"results">;
type Standings = Snapshot["standings"];
type NameOf = (seat: number) => string;

/** The pieces of a script's line, translated, in which `{player 2}` stands for that seat's name. */
export function piecesOf(line: string, nameOf: NameOf): { text: string; isName: boolean }[] {
  return gameText(line)
    .split(/\{player (\d+)\}/)
    .map((text, at) =>
      at % 2 ? { text: nameOf(Number(text)), isName: true } : { text, isName: false },
    );
}

export function withNames(line: string, nameOf: NameOf): string {
  return piecesOf(line, nameOf)
    .map(({ text }) => text)
    .join("");
}

/** Null where there is nobody to tell apart: all of `seats` won, or none. */
export function winnersText(seats: number[], standings: Standings, nameOf: NameOf): string | null {
  const winners = seats.filter((seat) => standings.at(seat)?.won);
  if (winners.length === 0 || winners.length === seats.length) return null;
  if (winners.length === 1) return t("{name} wins!", { name: nameOf(winners[0]) });
  const { team } = standings[winners[0]];
  const isTeam = seats.every(
    (seat) => (standings.at(seat)?.team === team) === winners.includes(seat),
  );
  const colorName = isTeam ? teamNumbered(team)?.colorName : undefined;
  if (colorName) return t("The {color} team wins!", { color: t(colorName) });
  return winners.length === 2
    ? t("{names} win!", { names: listText(winners.map(nameOf)) })
    : t("{count} players win!", { count: winners.length });
}

export function scriptVerdictText(
  results: Results,
  standings: Standings,
  ownName: string | undefined,
): string {
  const { outcome, cause, players } = results;
  if (outcome === "won") {
    const seats = players.flatMap(({ seat }) => seat ?? []);
    const nameOf = (wanted: number) => players.find(({ seat }) => seat === wanted)?.name ?? "";
    const shared = players.length === 1 ? { ...results, winner: null } : results;
    return winnersText(seats, standings, nameOf) ?? verdictText(shared, ownName);
  }
  if (cause !== "out") return verdictText(results, ownName);
  if (players.length !== 1) return t("Everybody is out");
  return ownName === undefined ? t("{name} is out", { name: players[0].name }) : t("You are out");
}

/** Empty unless a mistake in the script ended the round. */
export function failureText({ cause }: Results): string {
  return cause in scriptFailures
    ? t("It was nothing that you did. The server’s operator can see why.")
    : "";
}

/** Beside a player's name on the results. Points show if anybody has some, or they are ranked by. */
export function tallyText(
  { seat, catches }: Results["players"][number],
  standings: Standings,
  ranksByScore: boolean,
): string {
  const standing = seat === null ? undefined : standings.at(seat);
  const hasPoints = ranksByScore || standings.some(({ score }) => score !== 0);
  const parts = [
    seat === null && t("left"),
    standing?.won && t("won"),
    standing && hasPoints && pointsText(standing.score),
    catches > 0 && catchesText(catches),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The same in a set, where the points are those of all its rounds so far. */
export function setTallyText(
  { seat }: Results["players"][number],
  standings: Standings,
  points: number | undefined,
): string {
  if (seat === null) return t("left");
  const parts = [standings.at(seat)?.won && t("won"), points !== undefined && pointsText(points)];
  return parts.filter(Boolean).join(" · ");
}
