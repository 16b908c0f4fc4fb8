// A club night behind the proxy, whose own node dies half way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../browser/harness.mjs";
import { Player } from "./player.mjs";
import { ask, rigFor } from "./rig.mjs";

test("an event fills its rooms on one node, and goes on without it", async (t) => {
  const rig = await rigFor(t);
  await rig.startAll();
  const post = (route, body, method = "POST") => ask(`${rig.url}api/${route}`, { method, body });
  const { code } = (await post("admin/events", { game: "nap", seats: 2 })).body;
  const others = ["A", "B", "C"].filter((id) => id !== code[0]);
  const teamsOn = async (id) => (await rig.ask(id, `events/${code}`)).body.teams ?? [];
  const winsOn = async (id) => (await teamsOn(id)).filter(({ best }) => best !== null);
  const enter = async (name) => {
    const browser = name.padEnd(32, "0");
    const { room } = (await post(`events/${code}`, { browser })).body;
    const player = await Player.join(rig.url, { room, name, browser });
    return Object.assign(player, { room, pulling: true });
  };

  const players = await Promise.all(["Ann", "Bo", "Cy", "Di", "Ed", "Wilhelmina"].map(enter));
  assert.equal(new Set(players.map(({ room }) => room)).size, 3);
  await until(async () => (await teamsOn(others[0])).flatMap(({ names }) => names).length === 6);
  assert.ok(players.every(({ hasPlayed }) => !hasPlayed));
  await rig.ask(others[0], `admin/events/${code}`, "PATCH", { phase: "running" });
  for (const id of others) await until(async () => (await winsOn(id)).length === 3, "three wins");

  await rig.stop(code[0], "SIGKILL");
  await until(async () => (await ask(`${rig.url}api/events/${code}`)).status === 200, "the proxy");
  const latecomer = await enter("Flo");
  await post("admin/remove-name", { name: "wilhelmina" });
  for (const id of others) {
    await until(async () => {
      const names = (await winsOn(id)).flatMap((team) => team.names);
      return names.sort().join() === "Ann,Anonymous,Bo,Cy,Di,Ed,Flo";
    }, `the standings on ${id}`);
  }
  await post(`admin/events/${code}`, { phase: "over" }, "PATCH");
  await until(() => latecomer.seen.disconnect?.reason === "event_over", "the room to close");
});
