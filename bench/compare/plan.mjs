// What the command line asks for.
import { parseArgs } from "node:util";

const groups = {
  peers: ["colyseus", "bun"],
  floors: ["bare", "plain"],
  games: ["crumble", "be_the_cat", "hide_and_seek"],
  quiet: ["still", "results"],
};
const allParts = [...Object.values(groups).flat(), "scale", "strain", "guards", "reload"];

const usage = `Usage: bench/run [OPTION...]
  --only PART,...    Some of these, or all if it is left out:
                       peers   CPU beside colyseus and bun
                       floors  CPU beside bare and plain
                       games   crumble, be_the_cat and hide_and_seek beside Azrael Sneak
                       quiet   still and results beside all moving
                       scale   Tiptoe at each of --players
                       strain  Joins, writes and capacity
                       guards  Rooms of 64 guards beside other players
                       reload  HTTP's wait while a big map loads
                     A name on the right of the first four is a part too
  --repeats N        Runs of each server at each load (3)
  --floor-repeats N  The same for floors (5)
  --seconds S        Measured time in a run (6)
  --players N,N...   The loads of scale (200,2000)
  --floor-players N  The load of floors (1000)
  --peer-players N   The load of peers, games, quiet and strain. Guards takes half (400)
Tables go to standard output, and every run's numbers to build/bench.json.`;

export function refuse(problem) {
  console.error(`${problem}\n${usage}`);
  process.exit(2);
}

function count(flag, text, most) {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  return refuse(`--${flag}: expected a whole number from 1 to ${most}, not "${text}"`);
}

function partsNamed(name) {
  if (Object.hasOwn(groups, name)) return groups[name];
  return allParts.includes(name) ? [name] : refuse(`--only: there is no part "${name}"`);
}

function readFlags() {
  const defaults = {
    only: allParts.join(),
    repeats: "3",
    "floor-repeats": "5",
    seconds: "6",
    players: "200,2000",
    "floor-players": "1000",
    "peer-players": "400",
  };
  const options = { help: { type: "boolean" } };
  for (const flag in defaults) options[flag] = { type: "string", default: defaults[flag] };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

export function readPlan() {
  const flags = readFlags();
  if (flags.help) {
    console.log(usage);
    process.exit(0);
  }
  const loads = new Set(flags.players.split(",").map((text) => count("players", text, 10_000)));
  if (loads.size < 2) refuse("--players: expected two loads or more, to compare");
  const [repeats, floorRepeats] = ["repeats", "floor-repeats"].map((f) => count(f, flags[f], 100));
  return {
    parts: new Set(flags.only.split(",").flatMap(partsNamed)),
    repeatsOf: (part) => (groups.floors.includes(part) ? floorRepeats : repeats),
    seconds: count("seconds", flags.seconds, 300),
    loads: [...loads].sort((a, b) => a - b),
    floorPlayers: count("floor-players", flags["floor-players"], 10_000),
    peerPlayers: count("peer-players", flags["peer-players"], 1000),
  };
}
