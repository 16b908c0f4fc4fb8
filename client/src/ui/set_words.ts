// How a set of rounds stands, in words.
import { listText, t } from "../language/language";
import type { Company } from "./company";

/** Of a round that has ended. */
export function hasNextRound({ set }: Company): boolean {
  return set.round > 0 && set.lead !== 0;
}

export function roundText({ set: { round, rounds } }: Company): string {
  return t("Round {round} of {rounds}", { round, rounds });
}

function nextSeekerText({ room, set, own }: Company): string {
  const lead = room.members.find(({ id }) => id === set.lead);
  if (!lead) return "";
  return lead === own ? t("You seek next") : t("{name} seeks next", { name: lead.name });
}

function championsText({ room, set: { scores }, own }: Company): string {
  const most = Math.max(...scores.map(({ points }) => points));
  const champions = room.members.filter(({ id }) =>
    scores.some(({ member, points }) => member === id && points === most),
  );
  const names = champions.map(({ name }) => name);
  if (champions.length === 0) return "";
  if (champions.length === 1)
    return champions[0] === own
      ? t("You win the set!")
      : t("{name} wins the set!", { name: names[0] });
  const isShared = champions.length === 2 && scores.length > 2;
  return isShared
    ? t("{names} share the set!", { names: listText(names) })
    : t("The set is a draw");
}

/** For a round's results: who seeks next or, after the last, who won. Empty without a set. */
export function setNewsText(company: Company): string {
  if (company.set.round === 0) return "";
  const news = hasNextRound(company) ? nextSeekerText(company) : championsText(company);
  return [roundText(company), news].filter(Boolean).join(" · ");
}
