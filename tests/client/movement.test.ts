// Holds the client's port of movement to the server's, by running both on the same scenarios.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { movedBody, noInput, type Body, type Input } from "../../client/src/motion/movement";
import { moveUnits } from "../../client/src/protocol/packets";
import { distanceBetween } from "../../client/src/world/geometry";
import type { PlayerSettings } from "../../client/src/world/stage";
import { boxHeight, boxWorld, halfBlocks, seededRandom, walker, type Placed } from "./walking";

const reach = 18;
const ticks = 1500;
const start = { x: 0.5, y: 9, z: 0.5 };
const traceTolerance = 2e-4;

const wholeBlocks = ["stone", "slab", "slab", "bush"] as const;
const withHalves = [...wholeBlocks, ...(Object.keys(halfBlocks) as Placed["block"][])];

/** On the floor and overhead. */
function rubble(random: () => number, blocks: readonly Placed["block"][]): Placed[] {
  const across = () => Math.floor(random() * (2 * reach + 1)) - reach;
  return Array.from({ length: 420 }, (_, at) => ({
    at: [across(), Math.floor(random() ** 3 * 4), across()],
    block: blocks[at % blocks.length],
  }));
}

function fidgeting(random: () => number): Input[] {
  const push = () => Math.round((random() * 2 - 1) * moveUnits) / moveUnits;
  const inputs: Input[] = [];
  while (inputs.length < ticks) {
    const keys = { jump: random() < 0.3, sprint: random() < 0.5, crouch: random() < 0.15 };
    const input = { moveX: push(), moveZ: random() < 0.2 ? 0 : push(), ...keys, interact: false };
    inputs.push(...new Array<Input>(1 + Math.floor(random() * 40)).fill(input));
  }
  return inputs.slice(0, ticks);
}

function serverPath(player: PlayerSettings, tickRate: number, placed: Placed[], inputs: Input[]) {
  const snakeCase = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const settings = Object.fromEntries(
    Object.entries(player).map(([key, value]) => [snakeCase(key), value]),
  );
  const scenario = {
    game: "azrael_sneak",
    settings: { player: settings },
    tick_rate: tickRate,
    ticks: inputs.length,
    map: {
      bounds: { min: [-reach, 0, -reach], max: [reach, boxHeight, reach] },
      palette: Object.fromEntries(
        Object.entries(halfBlocks).map(([name, halves]) => [name, { like: "stone", halves }]),
      ),
      fills: placed.map(({ at, block }) => ({ from: at, to: at, block })),
      spawn: [start.x, start.y, start.z],
      objectives: [[0.5, 12, 0.5]],
      guards: [{ position: [10.5, 8, 10.5] }],
    },
    guards: [{ state: "asleep", hold: true }],
    players: [
      {
        inputs: inputs.map(({ moveX, moveZ, ...keys }) => ({
          ticks: 1,
          move: [moveX, moveZ],
          ...keys,
        })),
      },
    ],
  };
  const folder = mkdtempSync(join(tmpdir(), "tiptoe-movement-"));
  try {
    const file = join(folder, "scenario.json");
    writeFileSync(file, JSON.stringify(scenario));
    const program = process.env.TIPTOE_PROGRAM ?? "build/tiptoe";
    const trace = execFileSync(program, ["sim", file, "--trace"], {
      maxBuffer: 1 << 26,
      stdio: "pipe",
    });
    const lines = trace.toString().trim().split("\n");
    return lines.map((line): number[] => JSON.parse(line).players[0].position);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const bodies: [string, PlayerSettings, number][] = [
  ["the usual player", walker, 20],
  ["the same at 60 ticks a second", walker, 60],
  [
    "a wide, fast one who climbs whole blocks",
    { ...walker, width: 2, walkSpeed: 25, stepHeight: 1 },
    20,
  ],
  [
    "one who can only walk",
    { ...walker, sprintSpeed: 0, crouchSpeed: 0, jumpHeight: 0, stepHeight: 0 },
    20,
  ],
  [
    "one who jumps to the ceiling",
    { ...walker, jumpHeight: 20, gravity: 300, maxFallSpeed: 40 },
    20,
  ],
];

/** Gives the last place. */
function assertPredicts(
  player: PlayerSettings,
  tickRate: number,
  placed: Placed[],
  inputs: Input[],
) {
  const world = boxWorld(reach, placed);
  const path = serverPath(player, tickRate, placed, inputs);
  assert.equal(path.length, inputs.length);

  let body: Body = { position: start, verticalSpeed: 0, onGround: false };
  path.forEach(([x, y, z], tick) => {
    body = movedBody(world, player, inputs[tick], 1 / tickRate, body);
    const gap = distanceBetween(body.position, { x, y, z });
    assert.ok(gap < traceTolerance, `${gap} blocks apart after tick ${tick + 1}`);
  });
  return body.position;
}

bodies.forEach(([name, player, tickRate], seed) => {
  for (const [ground, blocks] of Object.entries({
    rubble: wholeBlocks,
    "half blocks": withHalves,
  })) {
    test(`the client predicts the server's path through ${ground} for ${name}`, () => {
      const random = seededRandom(seed + 1);
      assertPredicts(player, tickRate, rubble(random, blocks), fidgeting(random));
    });
  }
});

test("the client predicts a walk up stairs, with no jump", () => {
  const flight = [0, 1, 2, 3].map((y): Placed => ({ at: [14 + y, y, 0], block: "east_stair" }));
  const eastward = new Array<Input>(120).fill({ ...noInput, moveX: 1 });
  assert.equal(
    assertPredicts(walker, 20, [...flight, { at: [18, 3, 0], block: "stone" }], eastward).y,
    4,
  );
});
