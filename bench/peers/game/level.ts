// The map and the settings, taken from Tiptoe itself so that the servers cannot drift apart.
import { readFileSync } from "node:fs";
import { Mirror } from "../../../client/src/protocol/mirror";
import { serverMessages } from "../../../client/src/protocol/packets";

export type Interval = readonly [number, number];

/** What `tiptoe check --print` gives, as far as the game's start packet does not hold it. */
export interface Settings {
  guard: {
    asleep_seconds: Interval;
    waking_seconds: number;
    awake_seconds: Interval;
    sweep_speed: number;
    arc_speed: number;
    pause_seconds: Interval;
    follow_speed: number;
    follow_meter: number;
    noises_to_rouse: number;
    noise_turn_speed: Interval;
    aim_off_deg: Interval;
    stare_seconds: number;
    sweep_past_deg: Interval;
  };
  meter: { fill_seconds: number; drain_seconds: number };
  player: { shelter_seconds: number };
  noise: { sprint_seconds: number; gap_seconds: number };
  camera: { min_radius: number; radius_scale: number; height_scale: number; player_pull: number };
}

export const tickRate = 20;
export const ticksIn = (seconds: number) => Math.round(seconds * tickRate);
export const within = ([min, max]: Interval) => min + Math.random() * (max - min);

/** One level serves every room. */
export function loadLevel(folder: string) {
  const mirror = new Mirror();
  const { packets } = mirror.apply(readFileSync(`${folder}/opening.bin`));
  if (!mirror.game || !mirror.world || !mirror.snapshot)
    throw new Error(`${folder}/opening.bin holds no game`);
  const mapPackets = packets.filter(({ type }) => type === "startGame" || type === "chunk");
  return {
    settings: JSON.parse(readFileSync(`${folder}/settings.json`, "utf8")) as Settings,
    stage: mirror.game.stage,
    spawn: mirror.game.map.spawn,
    post: mirror.game.map.guards[0],
    firstGazeDeg: mirror.snapshot.guards[0].yawDeg,
    world: mirror.world,
    mapBytes: serverMessages.encode(...mapPackets),
  };
}

export type Level = ReturnType<typeof loadLevel>;
