// How what a script says, and how its round ended, are put into words.
import type { Packet } from "../protocol/packets";
import type { Snapshot } from "../protocol/snapshot";
import { teamNumbered } from "../world/teams";
import { catchesText, pointsText, scriptFailures, verdictText } from "./words";

type Results = Packet<"results">;
type Standings = Snapshot["standings"];
type NameOf = (seat: number) => string;

/** The pieces of a script's line, in which `{player 2}` stands for that seat's name. */
export function piecesOf(line: string, nameOf: NameOf): { text: string; isName: boolean }[] {
  return line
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
  if (winners.length === 1) return `${nameOf(winners[0])} wins!`;
  const { team } = standings[winners[0]];
  const isTeam = seats.every(
    (seat) => (standings.at(seat)?.team === team) === winners.includes(seat),
  );
  const colorName = isTeam ? teamNumbered(team)?.colorName : undefined;
  if (colorName) return `The ${colorName} team wins!`;
  return winners.length === 2
    ? `${winners.map(nameOf).join(" and ")} win!`
    : `${winners.length} players win!`;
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
  if (players.length !== 1) return "Everybody is out";
  return ownName === undefined ? `${players[0].name} is out` : "You are out";
}

/** Empty unless a mistake in the script ended the round. */
export function failureText({ cause }: Results): string {
  return cause in scriptFailures
    ? "It was nothing that you did. The server’s operator can see why."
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
    seat === null && "left",
    standing?.won && "won",
    standing && hasPoints && pointsText(standing.score),
    catches > 0 && catchesText(catches),
  ];
  return parts.filter(Boolean).join(" · ");
}
