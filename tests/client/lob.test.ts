// Holds the landing place that the client shows to the one that the server's throw comes down on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distanceBetween } from "../../client/src/world/geometry";
import { landingPlace } from "../../client/src/world/lob";
import { recordingOf } from "./simulate";
import { seededRandom } from "./walking";

const throws = 150;
const range = 9;
const feet = { x: 3.5, y: 0, z: 0.5 };

test("throws over rubble, out of range and out of the map land where the client shows", async () => {
  const random = seededRandom(5);
  const within = (reach: number) => (random() * 2 - 1) * reach;
  const rubble = Array.from({ length: 400 }, (_, at) => {
    const place = [Math.round(within(8)), Math.floor(random() ** 2 * 5), Math.round(within(8))];
    return { from: place, to: place, block: ["stone", "slab", "bush"][at % 3] };
  });
  const targets = Array.from({ length: throws }, () => [within(14), within(6) + 3, within(14)]);
  const spawn = Object.values(feet);
  const { world, events } = await recordingOf({
    game: "azrael_sneak",
    settings: { acorn: { range } },
    ticks: 3 * throws + 30,
    map: {
      bounds: { min: [-8, -1, -8], max: [8, 6, 8] },
      fills: [
        { from: [-8, -1, -8], to: [8, -1, 8], block: "grass" },
        ...rubble,
        { from: [-7, 0, 0], to: [7, 6, 0], block: "air" },
      ],
      spawn,
      objectives: [[6.5, 0, 0.5]],
      guards: [{ position: [-6.5, 0, 0.5] }],
      markers: Object.fromEntries(targets.map((_, at) => [`acorn_${at}`, spawn])),
    },
    guards: [{ state: "asleep", hold: true }],
    players: [{ inputs: targets.flatMap((at) => [{ ticks: 2 }, { ticks: 1, throw_at: at }]) }],
  });
  const landings = events.filter(({ event }) => event.cause === "acorn");
  assert.equal(landings.length, throws);
  targets.forEach(([x, y, z], at) => {
    const shown = landingPlace(world, range, feet, { x, y, z });
    assert.ok(distanceBetween(shown, landings[at].event.position) < 0.01, `throw ${at}`);
  });
});
