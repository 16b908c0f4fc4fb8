// The ratios of CPU that are taken, and the runs that they need.
import { allStill, bare, beTheCat, bun, colyseus, crumble, halfStill } from "./contenders.mjs";
import { hideAndSeek, onResults, plainLoop, tiptoe } from "./contenders.mjs";

/** Each ratio is `over` to `under`, and should be at most `most`. Equal trials are one object. */
export function ratiosOf({ peerPlayers, floorPlayers, loads }) {
  const trials = new Map();
  const trial = (contender, players = peerPlayers) => {
    const name = `${contender.name}, ${players} players`;
    if (!trials.has(name)) trials.set(name, { name, contender, players });
    return trials.get(name);
  };
  const beside = (part, peer, most, players = peerPlayers) => {
    const label = `CPU beside ${peer.name}, at ${players} players`;
    return { part, label, most, over: trial(tiptoe, players), under: trial(peer, players) };
  };
  const besideUsual = (part, label, contender, most) => {
    return { part, label, most, over: trial(contender), under: trial(tiptoe) };
  };
  const game = (name, contender) => {
    return besideUsual(name, `A player of \`${name}\` beside one of Azrael Sneak`, contender, 1.3);
  };
  return [
    beside("colyseus", colyseus, 0.25),
    beside("bun", bun, 0.6),
    beside("bare", bare, 1.2, floorPlayers),
    beside("plain", plainLoop, 1.5, floorPlayers),
    game("crumble", crumble),
    game("be_the_cat", beTheCat),
    game("hide_and_seek", hideAndSeek),
    besideUsual("still", "Half of the players still, beside all moving", halfStill, 0.8),
    // Half of the rooms so, beside half that move, would cost the 0.8 above.
    besideUsual("still", "Rooms in which all are still, beside all moving", allStill, 0.6),
    besideUsual("results", "Rooms on their results, beside all moving", onResults, 0.25),
    ...loads.slice(1).map((players) => ({
      part: "scale",
      label: `A player among ${players}, beside one among ${loads[0]}`,
      most: 1.25,
      over: trial(tiptoe, players),
      under: trial(tiptoe, loads[0]),
    })),
  ];
}

/** Each trial once. The machine's speed drifts, so a baseline is run amid those that share it. */
export function orderOfTrials(ratios) {
  const baselineOf = ({ over, under }) => (under.contender === tiptoe ? under : over);
  const order = [...Map.groupBy(ratios, baselineOf)].flatMap(([baseline, sharing]) => {
    const others = sharing.map(({ over, under }) => (over === baseline ? under : over));
    return others.toSpliced(others.length >> 1, 0, baseline);
  });
  return [...new Set(order)];
}
