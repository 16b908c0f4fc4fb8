// What Colyseus keeps in step with its clients. It is quantised as Tiptoe's is, and events are
// counters in it, because a message of their own would cost the peer one more write each.
import { schema, type SchemaType, t } from "@colyseus/schema";

export const unitsPerBlock = 128;
export const flag = { moving: 1, onGround: 2, seen: 4, working: 8, sheltered: 16 } as const;

export const Pressed = schema(
  { moveX: t.int8(), moveZ: t.int8(), buttons: t.uint8(), catches: t.uint16() },
  "Pressed",
);
export type Pressed = SchemaType<typeof Pressed>;

export const Point = schema({ x: t.int16(), y: t.int16(), z: t.int16() }, "Point");
export type Point = SchemaType<typeof Point>;

export const PlayerState = schema(
  {
    name: t.string(),
    position: Point,
    yawDeg: t.int16(),
    gait: t.uint8(),
    flags: t.uint8(),
    meter: t.uint16(),
    noises: t.uint16(),
    catches: t.uint16(),
    camera: Point,
    facing: Point,
  },
  "PlayerState",
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const SneakState = schema(
  {
    tick: t.uint16(),
    players: t.map(PlayerState),
    cat: Point,
    gaze: t.int16(),
    pose: t.uint8(),
    noiseCount: t.uint8(),
    ropesDone: t.uint8(),
    ropeProgress: t.uint16(),
  },
  "SneakState",
);
export type SneakState = SchemaType<typeof SneakState>;
