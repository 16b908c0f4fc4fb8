// Holds the mirror's blocks to a plain model of the server's, whatever order the packets come in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Mirror } from "../../client/src/protocol/mirror";
import { serverMessages, type Packet, type ServerPacket } from "../../client/src/protocol/packets";
import type { Snapshot } from "../../client/src/protocol/snapshot";
import { ProtocolError } from "../../client/src/protocol/wire";
import { scatter } from "../../client/src/render/numbers";
import type { Vec3 } from "../../client/src/world/geometry";
import { sectionVolume } from "../../client/src/world/voxel_world";
import { seededRandom } from "./walking";

const ids = 4;
const chunks = [-1, 0].flatMap((x) => [-1, 0].map((z) => ({ x, z })));
const resync: ServerPacket = { type: "resync", round: 1, seats: 1, guards: 0, seat: 0, focus: 0 };

/** Four by four by four blocks, round the corner where eight sections meet. */
const places = Array.from({ length: 64 }, (_, at) => ({
  x: (at & 3) - 2,
  y: ((at >> 2) & 3) - 2,
  z: (at >> 4) - 2,
}));

function startGame(): ServerPacket {
  const { server } = JSON.parse(readFileSync("tests/protocol/vectors.json", "utf8")) as {
    server: { packet: ServerPacket }[];
  };
  const game = server.find(({ packet }) => packet.type === "startGame")!
    .packet as Packet<"startGame">;
  const bounds = { min: { x: -16, y: -16, z: -16 }, max: { x: 15, y: 15, z: 15 } };
  return { ...game, map: { ...game.map, bounds, blocks: new Array(ids).fill(game.map.blocks[0]) } };
}

/** The upper sections are all air, so they are never sent. */
const ownBlock = ({ x, y, z }: Vec3) => (y < 0 ? Math.floor(ids * scatter(x, y, z)) : 0);

function chunkPacket({ x, z }: { x: number; z: number }): Uint8Array {
  const runs = Array.from({ length: sectionVolume }, (_, at) => ({
    length: 1,
    block: ownBlock({ x: x * 16 + (at & 15), y: (at >> 8) - 16, z: z * 16 + ((at >> 4) & 15) }),
  }));
  return serverMessages.encode({ type: "chunk", x, z, sections: [{ y: -1, runs }] });
}

const start = serverMessages.encode(startGame());
const chunkPackets = chunks.map(chunkPacket);

function joined() {
  const mirror = new Mirror();
  const send = (...packets: ServerPacket[]) => mirror.apply(serverMessages.encode(...packets));
  mirror.apply(start);
  send(resync);
  return { mirror, world: mirror.world!, send };
}

test("random changes, chunk orders, resyncs and seeks leave the server's blocks", () => {
  for (let seed = 1; seed <= 40; ++seed) {
    const random = seededRandom(seed);
    const below = (count: number) => Math.floor(random() * count);
    const { mirror, world, send } = joined();
    const loaded = new Set<string>();
    const history: { snapshot: Snapshot; blocks: number[] }[] = [];
    let blocks = places.map(ownBlock);
    const assertShows = (wanted: number[], when: string) =>
      assert.deepEqual(
        places.map(({ x, y, z }) => world.blockAt(x, y, z)),
        places.map(({ x, z }, at) => (loaded.has(`${x >> 4} ${z >> 4}`) ? wanted[at] : 0)),
        `seed ${seed}, ${when}`,
      );

    for (let tick = 1; tick <= 60; ++tick) {
      const roll = random();
      if (roll < 0.2) {
        const at = below(chunks.length);
        mirror.apply(chunkPackets[at]);
        loaded.add(`${chunks[at].x} ${chunks[at].z}`);
      } else if (roll < 0.35) {
        if (random() < 0.4) blocks = places.map(ownBlock); // A rematch, and not a reconnection.
        if (random() < 0.5) mirror.apply(start);
        const all = places.map((position, at) => ({ position, block: blocks[at] }));
        const changes = all.filter(({ position, block }) => block !== ownBlock(position));
        send(resync);
        if (changes.length > 0) send({ type: "blockChanges", changes });
      } else {
        const changes = Array.from({ length: 1 + below(8) }, () => {
          const at = below(places.length);
          return { position: places[at], block: (blocks[at] = below(ids)) };
        });
        send({ type: "blockChanges", changes });
      }
      const [snapshot] = send({ type: "endTick", tick, lastInput: 0 }).snapshots;
      history.push({ snapshot, blocks: [...blocks] });
      assertShows(blocks, `tick ${tick}`);
    }
    for (let seek = 0; seek < 20; ++seek) {
      const { snapshot, blocks: then } = history[below(history.length)];
      world.setChanges(snapshot.changedBlocks);
      assertShows(then, `back at tick ${snapshot.tick}`);
    }
  }
});

test("a change makes only the chunks that it touches stale", () => {
  const { mirror, world, send } = joined();
  for (const packet of chunkPackets) mirror.apply(packet);
  const revisions = () => chunks.map(({ x, z }) => world.chunkRevision(x, z));
  const staleAfter = (x: number, z: number) => {
    const before = revisions();
    send({ type: "blockChanges", changes: [{ position: { x, y: 3, z }, block: 1 }] });
    return chunks.filter((_, at) => revisions()[at] !== before[at]).map(({ x, z }) => `${x} ${z}`);
  };
  assert.deepEqual(staleAfter(-2, 1), ["-1 0"]);
  assert.deepEqual(staleAfter(-1, 8), ["-1 0", "0 0"]);
  assert.equal(staleAfter(0, 0).length, 4);
});

test("a block that turns to air is handed over once, and none that a resync takes back", () => {
  const { mirror, world, send } = joined();
  for (const packet of chunkPackets) mirror.apply(packet);
  const position = { x: 5, y: 3, z: 5 };
  const put = (block: number) => send({ type: "blockChanges", changes: [{ position, block }] });
  for (const block of [1, 2, 0, 0, 3]) put(block);
  send(resync);
  assert.deepEqual(world.takeVanished(), [{ position, block: 2 }]);
  assert.deepEqual(world.takeVanished(), []);
});

test("a change to a block that the map does not list is refused", () => {
  const changes = [{ position: places[0], block: ids }];
  assert.throws(() => joined().send({ type: "blockChanges", changes }), ProtocolError);
});
