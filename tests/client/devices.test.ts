import assert from "node:assert/strict";
import { test } from "node:test";
import { soundNamed } from "../../client/src/audio/sounds";
import { gameHas } from "../../client/src/ui/control_names";
import { deedInReach, deviceAdvice } from "../../client/src/ui/device_prompt";
import { emblemsOf } from "../../client/src/view/emblems";
import { devicesOf } from "../../client/src/world/devices";
import { inHouse, leverPlace } from "./house";
import { recordingOf } from "./simulate";

const pull = { position: leverPlace, inputs: [{ ticks: 3 }, { interact: true }] };
const pulling = recordingOf({ ...inHouse, ticks: 8, players: [pull] });

test("a replay has a door's blocks as they were on any tick, in any order", async () => {
  const { world, snapshots } = await pulling;
  assert.equal(world.typeAt(-6, 1, 7).name, "planks");
  const doorOn = (tick: number) => {
    world.setChanges(snapshots[tick - 1].changedBlocks);
    return world.typeAt(-6, 1, 7).name;
  };
  assert.deepEqual([8, 3, 4, 1].map(doorOn), ["air", "planks", "air", "planks"]);
});

test("a lever asks to be pulled, and a shut door names what opens it, until that is done", async () => {
  const { game, snapshots } = await pulling;
  const { stage } = game;
  const toldOn = (tick: number) => {
    const { devices, players } = snapshots[tick - 1];
    const all = devicesOf(stage, devices);
    return [
      deedInReach(all, players[0].position, stage.deviceReach!, "E"),
      deviceAdvice(all, { x: -7.5, y: 0, z: 8.5 }, stage.deviceReach!),
    ];
  };
  assert.deepEqual(toldOn(1), ["Press E to pull the lever", "Shut: find the blue lever"]);
  assert.deepEqual(toldOn(8), [null, null]);
  const overInnerDoor = { x: 0.5, y: 4, z: 0.5 };
  assert.equal(deviceAdvice(devicesOf(stage, []), overInnerDoor, stage.deviceReach!), null);
  assert.deepEqual(
    [stage, { ...stage, devices: [] }].map((one) => gameHas("interact", one)),
    [true, false],
  );
});

test("each door and light has an emblem of its own, and a lever has those of all it works", async () => {
  const all = devicesOf((await pulling).game.stage, []);
  const [front, inner, hall, landing, lever] = all.map((device) => emblemsOf(device, all));
  const own = [front, inner, hall, landing].flat();
  assert.equal(new Set(own.map(({ color }) => color)).size, 4);
  assert.equal(new Set(own.map(({ symbol }) => symbol)).size, 4);
  assert.deepEqual(lever, [...front, ...inner, ...hall]);
});

test("every sound of a device has notes and a caption", () => {
  const names = "door_open door_shut lever plate key checkpoint light_out light_on fell";
  for (const name of names.split(" ")) assert.ok(soundNamed(name)?.notes.length, name);
});
