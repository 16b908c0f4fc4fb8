import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { Columns } from "../../client/src/render/cone/columns";
import { Cone, weightAt, type Patch } from "../../client/src/render/cone/cone";
import { Sweep } from "../../client/src/render/cone/sweep";
import { scatter } from "../../client/src/render/numbers";
import { withChanges } from "../../client/src/world/block_changes";
import { Buildings } from "../../client/src/world/buildings";
import { devicesOf, gapTo, sightWithLights } from "../../client/src/world/devices";
import { directionOf, flatDistance, type Vec3 } from "../../client/src/world/geometry";
import { isSeen, judgeSight } from "../../client/src/world/sight";
import type { Stage } from "../../client/src/world/stage";
import type { VoxelWorld } from "../../client/src/world/voxel_world";
import { inHouse, leverPlace } from "./house";
import { recordingOf, traceOf } from "./simulate";

const scenesPerGame = 60;
const playersPerScene = 64;

/** The state in which a guard watches, and what keeps him from catching by touch. */
interface Setup {
  state: string;
  settings: object;
}

/** By game type. */
const setups: Record<string, Setup> = {
  azrael_sneak: { state: "awake", settings: {} },
  be_the_cat: { state: "awake", settings: {} },
  vault: { state: "patrol", settings: { guard: { catch_distance: 0.1 } } },
  statues: { state: "watching", settings: {} },
};

interface Watcher {
  position: Vec3;
  yawDeg: number;
}

const namesIn = (folder: string) =>
  readdirSync(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
const listed = ({ x, y, z }: Vec3) => [x, y, z];

/** From a game's file, or from the one that it extends. */
function fieldOf(game: string, key: string): string | undefined {
  const file = readFileSync(`config/defaults/games/${game}.json`, "utf8");
  const own = (name: string) => new RegExp(`"${name}": "(\\w+)"`).exec(file)?.[1];
  const parent = own("extends");
  return own(key) ?? (parent && fieldOf(parent, key));
}

/** Draws places where a player's whole body fits, on the ground or on anything up to `topY`. */
class Sampler {
  private rolls = 0;

  constructor(
    private readonly world: VoxelWorld,
    private readonly stage: Stage,
    private readonly topY: number,
  ) {}

  roll(low: number, high: number): number {
    return low + (high - low) * scatter(++this.rolls, 7);
  }

  /** In or just beside a cone: elsewhere it is too easy to agree. */
  watchedBy({ position, yawDeg }: Watcher): Vec3 {
    const { range, fullAngleDeg } = this.stage.sight;
    for (let attempt = 0; attempt < 10_000; ++attempt) {
      const way = directionOf(yawDeg + this.roll(-0.6, 0.6) * fullAngleDeg);
      const distance = 0.2 + 1.05 * range * this.roll(0, 1) ** 0.7;
      const spot = this.floorAt(position.x + way.x * distance, position.z + way.z * distance);
      if (spot) return spot;
    }
    return this.anywhere(); // He faces a wall.
  }

  anywhere(): Vec3 {
    const { min, max } = this.world.bounds;
    return this.floorAt(this.roll(min.x, max.x), this.roll(min.z, max.z)) ?? this.anywhere();
  }

  private floorAt(x: number, z: number): Vec3 | null {
    const { min, max } = this.world.bounds;
    const half = this.stage.player.width / 2;
    if (x - half < min.x || x + half > max.x || z - half < min.z || z + half > max.z) return null;
    const floors: Vec3[] = [];
    for (let y = min.y + 0.5; y <= this.topY; y += 0.5) {
      const isHeld = this.world.eighthStopsMovement(
        Math.floor(2 * x),
        2 * y - 1,
        Math.floor(2 * z),
      );
      if (isHeld && this.fits({ x, y, z }) && !this.worksDevice({ x, y, z }))
        floors.push({ x, y, z });
    }
    return floors[floors.length > 1 ? Math.floor(this.roll(0, floors.length)) : 0] ?? null;
  }

  /** A player there would change the doors for all the rest. */
  private worksDevice(feet: Vec3): boolean {
    const { devices = [], deviceReach = 0 } = this.stage;
    const unhandled = devices.filter(({ kind }) => kind === "plate" || kind === "key");
    return unhandled.some((device) => gapTo(device, feet) < deviceReach + 1);
  }

  private fits(feet: Vec3): boolean {
    const { width, height } = this.stage.player;
    for (let x = Math.floor(2 * feet.x - width); x < 2 * feet.x + width; ++x) {
      for (let z = Math.floor(2 * feet.z - width); z < 2 * feet.z + width; ++z) {
        for (let y = 2 * feet.y; y < 2 * (feet.y + height); ++y) {
          if (this.world.eighthStopsMovement(x, y, z)) return false;
        }
      }
    }
    return true;
  }
}

function covers({ corners }: Patch, point: Vec3): boolean {
  if (corners[0].y !== point.y) return false;
  const turns = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);
  });
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

/** The range of weights painted where a player is, or null where the floor says they are safe. */
function paintedAt(stage: Stage, guard: Watcher, patches: Patch[], feet: Vec3, crouch: boolean) {
  const patch = patches.find((candidate) => covers(candidate, feet));
  if (!patch || (crouch && patch.exposure === "low_cover")) return null;
  const weights = patch.corners.map((corner) => weightAt(stage.sight, guard.yawDeg, patch, corner));
  return { low: Math.min(...weights), high: Math.max(...weights) };
}

test("every shipped map is played by a shipped game, so the tests below cover them all", () => {
  const played = namesIn("config/defaults/games").flatMap((game) => fieldOf(game, "map") ?? []);
  assert.deepEqual(new Set(played), new Set(namesIn("config/defaults/maps")));
});

/** `helpers` are players who work devices on the first tick. The last is the one that is judged. */
async function assertConesAgree(
  t: TestContext,
  level: object,
  { state, settings }: Setup,
  helpers: object[] = [],
) {
  const round = { ...level, settings, ticks: 2 };
  const { world, snapshots, game } = await recordingOf({ ...round, players: [...helpers, {}] });
  const { devices, changedBlocks } = snapshots[1];
  world.setChanges(changedBlocks);
  const stage = {
    ...game.stage,
    sight: sightWithLights(game.stage.sight, devicesOf(game.stage, devices)),
  };
  const topStoreyY = Math.max(
    ...new Buildings(world, stage.player.height).all.flatMap(({ storeys }) => storeys),
  );
  const sampler = new Sampler(world, stage, Math.max(stage.sight.eyeHeight, topStoreyY));
  const columns = new Columns(world, stage.player.height);
  const sweeps = snapshots[0].guards.map(() => new Sweep());
  const count = { all: 0, seen: 0, savedByCrouching: 0, hatched: 0, wrong: 0 };

  for (let scene = 0; scene < scenesPerGame; ++scene) {
    // First from their posts, where a cone reuses its work, and then from all over the map.
    const guards = snapshots[0].guards.map(({ position }) => ({
      position: scene < scenesPerGame / 2 ? position : sampler.anywhere(),
      yawDeg: sampler.roll(-180, 180),
    }));
    const spots = Array.from({ length: playersPerScene - helpers.length }, (_, seat) => ({
      feet: sampler.watchedBy(guards[seat % guards.length]),
      crouch: stage.player.crouchSpeed > 0 && sampler.roll(0, 1) < 0.4,
    }));
    const sampled = spots.map(({ feet, crouch }) => {
      return { position: listed(feet), inputs: [{ ticks: 2, crouch }] };
    });
    const { players } = traceOf({
      ...round,
      guards: guards.map(({ position, yawDeg }) => {
        return { position: listed(position), yaw_deg: yawDeg, state, hold: true };
      }),
      players: [...sampled, ...helpers],
    }).at(-1)!;

    const drawn = guards.map((guard, at) => {
      const lookout = { ...stage, position: guard.position, columns, topStoreyY };
      sweeps[at].follow(lookout, guard.yawDeg, () => false);
      guard.yawDeg = sweeps[at].gazeDeg;
      return sweeps[at].patches;
    });
    spots.forEach(({ feet, crouch }, seat) => {
      const { seen, weight, position } = players[seat];
      // A moat or a guard's touch has sent them back.
      if (flatDistance(feet, { x: position[0], y: 0, z: position[2] }) > 1e-3) return;
      const seenAt = (chest: number) =>
        guards.some(({ position: from, yawDeg }) =>
          isSeen(judgeSight(world, stage.sight, from, yawDeg, feet, chest).rule),
        );
      const { chestHeight, crouchChestHeight } = stage.player;
      assert.equal(
        seenAt(crouch ? crouchChestHeight : chestHeight),
        seen,
        `the port of sight, for ${JSON.stringify({ feet, crouch, guards })}`,
      );

      const painted = guards.flatMap(
        (guard, at) => paintedAt(stage, guard, drawn[at], feet, crouch) ?? [],
      );
      const weighsRight = painted.some(
        ({ low, high }) => weight > low - 0.02 && weight < high + 0.02,
      );
      count.all += 1;
      count.seen += Number(seen);
      if (!seen && seenAt(chestHeight)) {
        count.savedByCrouching += 1;
        const under = drawn.flat().filter((patch) => covers(patch, feet));
        count.hatched += Number(under.length > 0 && painted.length === 0);
      }
      count.wrong += Number(seen ? !weighsRight : painted.length > 0);
    });
  }
  t.diagnostic(JSON.stringify(count));
  assert.ok(count.all > 0.8 * scenesPerGame * playersPerScene, "most stay where they are put");
  assert.ok(count.seen > count.all / 10 && count.seen < count.all * 0.9, "both verdicts occur");
  assert.ok(count.hatched >= Math.floor(0.9 * count.savedByCrouching), "low cover is hatched");
  assert.ok(count.wrong <= count.all * 0.005, `${count.wrong} of ${count.all} disagree`);
}

// No shipped script has a guard.
const builtInGames = namesIn("config/defaults/games").filter(
  (game) => fieldOf(game, "type") !== "script",
);
for (const game of builtInGames) {
  test(`in ${game}, the drawn cone agrees with the server on 99.5% of the floor`, (t) =>
    assertConesAgree(t, { game }, setups[fieldOf(game, "type")!]));
}

const night = { dark_range: 6, lantern_radius: 5 };
const leverPuller = { position: leverPlace, inputs: [{ interact: true }] };
for (const [time, more] of Object.entries({ day: {}, night: { night } })) {
  for (const [doors, helpers] of Object.entries({ shut: [], open: [leverPuller] })) {
    test(`in a house by ${time}, with its doors ${doors}, the drawn cone agrees on 99.5%`, (t) => {
      const { state, settings } = setups.vault;
      return assertConesAgree(t, inHouse, { state, settings: { ...settings, ...more } }, helpers);
    });
  }
}

test("a cone that takes many frames follows a move and a new block, and the last shows meanwhile", async () => {
  const { world, snapshots, game } = await recordingOf({ game: "heist", ticks: 1 });
  const { position, yawDeg } = snapshots[0].guards[0];
  const { player, sight } = game.stage;
  const columns = new Columns(world, player.height);
  const sweep = new Sweep();
  const settle = (at: Vec3) => {
    const lookout = { player, sight, position: at, columns, topStoreyY: -Infinity };
    const before = sweep.patches;
    let frames = 0;
    for (; sweep.patches === before && frames < 1000; ++frames)
      sweep.follow(lookout, yawDeg, () => true);
    assert.ok(frames > 10);
    const afresh = new Cone({ ...lookout, columns: new Columns(world, player.height) });
    assert.deepEqual(sweep.patches, afresh.patches(sweep.gazeDeg));
    assert.notDeepEqual(sweep.patches, before);
  };
  settle(position);
  const moved = { ...position, x: position.x + 1 };
  settle(moved);
  const block = world.blocks.findIndex(({ stopsSight }) => stopsSight);
  const ahead = { x: Math.floor(moved.x) + 3, z: Math.floor(moved.z) };
  const wall = [0, 1].map((y) => ({ position: { ...ahead, y }, block }));
  world.setChanges(withChanges(null, wall));
  settle(moved);
});
