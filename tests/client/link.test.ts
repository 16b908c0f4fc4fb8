import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { Link } from "../../client/src/net/link";
import { clientMessages, protocolVersion, serverMessages } from "../../client/src/protocol/packets";
import type { ServerPacket } from "../../client/src/protocol/packets";

const welcome = {
  type: "welcome",
  version: protocolVersion,
  member: 1,
  room: "ABCDE",
  token: "t0k",
} as const;
const step = { type: "input", teleports: 0, moveX: 0, moveZ: 0, buttons: 0 } as const;

function linkOnFakeSockets(t: TestContext) {
  const sockets: FakeSocket[] = [];
  class FakeSocket {
    static OPEN = 1;
    readyState = 1;
    sent: unknown[] = [];
    onopen?: () => void;
    onclose?: () => void;
    onmessage?: (event: { data: Uint8Array }) => void;
    constructor(readonly url: string) {
      sockets.push(this);
    }
    send = (message: Uint8Array) => this.sent.push(...clientMessages.decode(message));
    close = () => (this.readyState = 3);
    say = (packet: ServerPacket) => this.onmessage?.({ data: serverMessages.encode(packet) });
  }
  Object.assign(globalThis, { WebSocket: FakeSocket });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const reasons: string[] = [];
  const link = new Link(
    "https://example.org/games/sneak/?x=1",
    { game: "vault" },
    {
      onUpdate() {},
      onInterrupted() {},
      onRefused: ({ reason }) => reasons.push(reason),
    },
  );
  const wait = (seconds: number) => {
    for (let quarter = 0; quarter < seconds * 4; ++quarter) t.mock.timers.tick(250);
  };
  return { link, sockets, reasons, wait };
}

test("a dropped link asks for its seat again, under the prefix, and numbers its steps afresh", (t) => {
  const { link, sockets, wait } = linkOnFakeSockets(t);
  sockets[0].onopen?.();
  sockets[0].say(welcome);
  link.sendStep(step);
  sockets[0].onclose?.();
  wait(1);
  sockets[1].onopen?.();
  link.sendStep(step);
  assert.match(sockets[1].url, /^wss:\/\/example.org\/games\/sneak\/ws\?room=ABCDE&token=t0k&/);
  assert.deepEqual(sockets[1].sent, [
    { type: "hello", version: protocolVersion },
    { ...step, number: 1 },
  ]);
});

test("a refusal ends the link with its reason, and is never tried again", (t) => {
  const { sockets, reasons, wait } = linkOnFakeSockets(t);
  sockets[0].say({ type: "disconnect", reason: "room_full", message: "" });
  sockets[0].onclose?.();
  wait(120);
  assert.deepEqual([sockets.length, reasons], [1, ["room_full"]]);
});

test("a server of another version is reported as an outdated page", (t) => {
  const { sockets, reasons } = linkOnFakeSockets(t);
  sockets[0].say({ ...welcome, version: protocolVersion + 1 });
  assert.deepEqual(reasons, ["outdated"]);
});

test("bytes that make no sense are reported", (t) => {
  const { sockets, reasons } = linkOnFakeSockets(t);
  sockets[0].onmessage?.({ data: Uint8Array.of(250) });
  assert.deepEqual(reasons, ["garbled"]);
});

test("a server that never answers is given up on", (t) => {
  const { reasons, wait } = linkOnFakeSockets(t);
  wait(35);
  assert.deepEqual(reasons, ["unreachable"]);
});

test("a link that falls silent without closing is given up on", (t) => {
  const { sockets, reasons, wait } = linkOnFakeSockets(t);
  sockets[0].say(welcome);
  wait(120);
  assert.deepEqual(reasons, ["lost"]);
});

for (const heldSeatSeconds of [60, 300]) {
  test(`a seat that is held for ${heldSeatSeconds} s is asked for all that time`, (t) => {
    const { link, sockets, reasons, wait } = linkOnFakeSockets(t);
    sockets[0].say(welcome);
    link.mirror.roomDetails = { ...link.mirror.roomDetails, heldSeatSeconds };
    const refuseFor = (seconds: number) => {
      for (let quarter = 0; quarter < seconds * 4; ++quarter) {
        sockets.at(-1)?.onclose?.();
        wait(0.25);
      }
    };
    refuseFor(heldSeatSeconds - 4);
    const tries = sockets.length;
    refuseFor(4);
    assert.ok(sockets.length > tries);
    assert.deepEqual(reasons, []);
    refuseFor(45);
    assert.deepEqual(reasons, ["lost"]);
  });
}

test("a hurried link tries at once if it is down, and leaves a sound socket alone", (t) => {
  const { link, sockets, wait } = linkOnFakeSockets(t);
  sockets[0].say(welcome);
  link.hurry();
  sockets[0].say(welcome);
  wait(5);
  assert.equal(sockets.length, 1);
  sockets[0].onclose?.();
  link.hurry();
  assert.equal(sockets.length, 2);
  wait(5);
  assert.equal(sockets.length, 2);
});

test("a hurried link soon replaces a socket that has died without closing", (t) => {
  const { link, sockets, wait } = linkOnFakeSockets(t);
  sockets[0].say(welcome);
  link.hurry();
  wait(5);
  assert.equal(sockets.length, 2);
});

test("a server that welcomes and then drops, again and again, is given up on", (t) => {
  const { sockets, reasons, wait } = linkOnFakeSockets(t);
  for (let round = 0; round < 40; ++round) {
    sockets.at(-1)?.say(welcome);
    sockets.at(-1)?.onclose?.();
    wait(5);
  }
  assert.deepEqual(reasons, ["lost"]);
});

test("drops between long spells of play never use up the tries", (t) => {
  const { sockets, reasons, wait } = linkOnFakeSockets(t);
  for (let round = 0; round < 20; ++round) {
    for (let second = 0; second < 15; ++second) {
      sockets.at(-1)?.say(welcome);
      wait(1);
    }
    sockets.at(-1)?.onclose?.();
    wait(1);
  }
  assert.deepEqual([sockets.length, reasons], [21, []]);
});
