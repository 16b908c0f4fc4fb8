// bots.mjs URL PLAYERS SECONDS: the twin of `tiptoe load --json`, on Colyseus's own client.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { buttons as button, moveUnits } from "../../../client/src/protocol/packets";
import { directionOf, wayBetween, yawOf } from "../../../client/src/world/geometry";
import { tickRate, within } from "../game/level";
import { flag, type Pressed, type SneakState } from "./state";

const botsPerRoom = 4;
const turnsPerTick = 10;
const longestWarmUpMs = 120_000;

const emptyTally = () => ({ updates: 0, inputs: 0, moving: 0, seen: 0, catches: 0, bytes: 0 });
let tally = emptyTally();
let dropped = 0;

/** Plays as server/tools/load/bot.cpp does: runs at the cat in zigzags, and gets caught. */
class Bot {
  hasMap = false;
  private readonly input;
  private ticksOnCourse = 0;
  private catches = 0;

  constructor(readonly room: Room<unknown, SneakState>) {
    this.input = room.input<Pressed>();
    room.onMessage("map", () => (this.hasMap = true));
    room.onStateChange(() => this.countUpdate());
    room.onLeave(() => ++dropped);
    room.onDrop(() => ++dropped);
    const { ws } = room.connection.transport as unknown as { ws: WebSocket };
    ws.addEventListener("message", ({ data }: MessageEvent<ArrayBuffer>) => {
      tally.bytes += data.byteLength + (data.byteLength < 126 ? 2 : 4);
    });
  }

  act(): void {
    if (--this.ticksOnCourse < 0) this.changeCourse();
    this.input.data.catches = this.catches;
    this.input.send();
    ++tally.inputs;
  }

  private get own() {
    return this.room.state.players?.get(this.room.sessionId);
  }

  private changeCourse(): void {
    const bearingDeg = this.own ? yawOf(wayBetween(this.own.position, this.room.state.cat)) : 0;
    const course = directionOf(bearingDeg + within([-75, 75]));
    const sometimes = (bit: number) => (Math.random() < 0.25 ? bit : 0);
    this.input.data.moveX = Math.round(course.x * moveUnits);
    this.input.data.moveZ = Math.round(course.z * moveUnits);
    this.input.data.buttons = sometimes(button.sprint) | sometimes(button.jump);
    this.ticksOnCourse = Math.floor(within([10, 40]));
  }

  private countUpdate(): void {
    const { flags = 0, catches = 0 } = this.own ?? {};
    ++tally.updates;
    if (flags & flag.moving) ++tally.moving;
    if (flags & flag.seen) ++tally.seen;
    if (catches > this.catches) ++tally.catches;
    this.catches = catches;
  }
}

/** Real players' clocks do not agree, so the bots take turns through the tick. */
function takeTurns(bots: readonly Bot[]): void {
  const turnMs = 1000 / tickRate / turnsPerTick;
  let dueMs = performance.now();
  let turn = 0;
  const play = () => {
    const now = performance.now();
    for (dueMs = Math.max(dueMs, now - 250); dueMs <= now; dueMs += turnMs) {
      for (let at = turn; at < bots.length; at += turnsPerTick) bots[at].act();
      turn = (turn + 1) % turnsPerTick;
    }
    setTimeout(play, Math.ceil(dueMs - performance.now()));
  };
  play();
}

const client = new Client(process.argv[2]);
const [players, seconds] = process.argv.slice(3).map(Number);
const bots: Bot[] = [];
takeTurns(bots);
for (let roomId = ""; bots.length < players;) {
  const options = { name: `Bot ${bots.length + 1}` };
  const room: Room<unknown, SneakState> = await (bots.length % botsPerRoom === 0
    ? client.create("sneak", options)
    : client.joinById(roomId, options));
  roomId = room.roomId;
  bots.push(new Bot(room));
}
const isUnderWay = (bot: Bot) => bot.hasMap && bot.room.state.tick > 0;
while (!bots.every(isUnderWay) && performance.now() < longestWarmUpMs) await sleep(50);

tally = emptyTally();
const startMs = performance.now();
await sleep(seconds * 1000);
const measured = (performance.now() - startMs) / 1000;
const rate = (total: number) => total / players / measured;
const report = {
  joined: bots.filter(isUnderWay).length,
  dropped,
  updates_per_player_per_s: rate(tally.updates),
  inputs_per_player_per_s: rate(tally.inputs),
  bytes_down_per_player_per_s: rate(tally.bytes),
  moving_share: tally.moving / tally.updates,
  seen_share: tally.seen / tally.updates,
  catches: tally.catches,
  seconds: measured,
};
process.stdout.write(`${JSON.stringify(report)}\n`, () => process.exit(0));
