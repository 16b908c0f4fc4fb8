// The wire protocol. scripts/generate-protocol turns this into the C++ codec, the TypeScript codec
// and docs/packets.md.
import { blockPos, bool, f64, i8, index, int, point, text, u8, uint, vec3 } from "./types";
import { changesTo, initially, list, noted, oneOf, optional, packet, record } from "./types";
import type { Direction, Names, Protocol } from "./types";

const names = (name: string, values: string, note?: string): Names => ({
  name,
  values: values.split(" "),
  note,
});

const phase = names("Phase", "waiting countdown playing results");
const outcome = names("Outcome", "playing won lost");
const eventKind = names("EventKind", "noise caught objective chase won lost");
const sightMode = names("SightMode", "binary falloff");
const sightRule = names(
  "SightRule",
  "not_watching sheltered close_range out_of_range outside_cone blocked in_view",
);
const guardModel = names("GuardModel", "cat watchman");
const guardPose = names("GuardPose", "asleep waking calm listening spotting chasing");
const objectiveKind = names("ObjectiveKind", "usual rope key vault finish");
const objectiveStatus = names("ObjectiveStatus", "closed open done");
const thingState = names("ThingState", "resting carried flying gone");
const deviceKind = names("DeviceKind", "door light lever plate key checkpoint");
const framing = names("Framing", "subjects area shoulder");
const controls = names("Controls", "body gaze", "With `gaze`, a move turns the first guard.");
const callKind = names("CallKind", "wait go over_here laugh cheer oops");
const blockShape = names("BlockShape", "cube slab plant fence liquid");

const button = names("Button", "jump sprint crouch interact");
const half = names("Half", "down up north east south west", "North is -z, and east is +x.");
const playerFlag = names(
  "PlayerFlag",
  "present moving on_ground seen working sprinting crouching sheltered out",
);

// The numbers that change most come first, so that their mask fits in one byte.
const player = names(
  "Player",
  "x z yaw meter y flags seen_by teleports catches",
  "`yaw` is in degrees and `meter` in thousandths. `seen_by` is a guard's index plus 1.",
);
const guard = names("Guard", "x z gaze y pose noise_count", "`gaze` is in 1/128 of a degree.");
const camera = names("Camera", "x y z facing_x facing_y facing_z");
const progress = names(
  "Progress",
  "objective_progress objectives_done outcome winner",
  "`objective_progress` is in thousandths. `winner` is a seat plus 1.",
);

const movement = record(
  "Movement",
  {
    width: f64,
    height: f64,
    chest_height: f64,
    crouch_chest_height: f64,
    head_height: f64,
    walk_speed: f64,
    sprint_speed: f64,
    crouch_speed: f64,
    jump_height: f64,
    step_height: f64,
    gravity: f64,
    max_fall_speed: f64,
  },
  "A player's body. Exact, for prediction. A speed or height of 0 takes that move away.",
);

const stage = record("StageInfo", {
  player: movement,
  sight: record("Sight", {
    full_angle_deg: f64,
    range: f64,
    close_range: f64,
    mode: oneOf(sightMode),
    show_cone: bool,
    eye_height: f64,
  }),
  guard_model: oneOf(guardModel),
  guard_size: record("Size", { width: f64, height: f64 }),
  objectives: list(record("ObjectiveInfo", { position: vec3, kind: oneOf(objectiveKind) })),
  objective_reach: f64,
  objective_seconds: noted(f64, "How long interact is held."),
  cage: noted(optional(vec3), "The middle of a hanging cage's floor. Ropes run to it."),
  framing: oneOf(framing),
  area_width: f64,
  area_depth: f64,
  limit_seconds: f64,
  meter_fill_seconds: f64,
  noise_pips: noted(int, "How many noises rouse a guard."),
  meter_label: text,
  goal: text,
  hints: list(text),
});

const block = record("BlockInfo", {
  name: text,
  stops_movement: bool,
  stops_sight: bool,
  creaks: bool,
  shape: oneOf(blockShape),
  texture: noted(text, "One that the client lacks is drawn plain."),
  color: noted(uint, "0xRRGGBB."),
  top_color: noted(uint, "Of the upper face, or of a plant's bloom."),
});

const map = record("MapInfo", {
  hash: noted(text, "A client keeps its chunks for as long as this stays the same."),
  bounds: record("Bounds", { min: blockPos, max: blockPos }),
  spawn: vec3,
  blocks: noted(list(block), "By id."),
  guards: list(
    record("GuardInfo", {
      position: vec3,
      blocked_arcs: list(record("ArcInfo", { from_deg: f64, to_deg: f64 })),
    }),
  ),
});

const section = record(
  "SectionRuns",
  { y: int, runs: list(record("BlockRun", { length: uint, block: uint })) },
  "4,096 blocks, where x runs fastest, then z, then y.",
);

const member = record("MemberInfo", {
  id: uint,
  name: text,
  seat: noted(index, "A spectator has none."),
  connected: bool,
  wants_rematch: bool,
});

const sighting = record(
  "Sighting",
  { rule: oneOf(sightRule), weight: f64, distance: f64, offset_deg: f64 },
  "Why a player was seen.",
);

const playerResult = record("PlayerResult", {
  seat: noted(index, "None for a player who has left."),
  name: text,
  catches: uint,
});

const voxelBox = record("VoxelBox", { min: blockPos, max: blockPos, color: uint });

const server: Direction = {
  name: "Server",
  frozen: [
    packet(
      "Disconnect",
      { reason: noted(text, "For a program."), message: noted(text, "For the player.") },
      "The last packet of a connection.",
    ),
    packet(
      "Welcome",
      {
        version: noted(uint, "The one that the client asked for."),
        member: noted(uint, "This client's id among the room's members."),
        room: text,
        token: noted(text, "Takes the seat back after a lost connection."),
      },
      "The first packet of a connection that is not refused.",
    ),
    packet(
      "RoomState",
      {
        code: text,
        next_game: text,
        is_public: bool,
        phase: oneOf(phase),
        seconds_left: noted(uint, "Of the countdown, or until a rematch."),
        host: noted(uint, "A member's id."),
        members: list(member),
      },
      "Sent whole whenever any of it changes.",
    ),
    packet(
      "StartGame",
      { name: text, title: text, description: text, tick_rate: uint, stage, map },
      "What stays the same through a round. Sent on joining, and when the rules change.",
    ),
    packet(
      "Chunk",
      { x: int, z: int, sections: list(section) },
      "A 16 by 16 column. Sections of nothing but air are left out.",
    ),
    packet(
      "Resync",
      {
        round: uint,
        seats: u8,
        guards: uint,
        seat: noted(index, "This client's own."),
        focus: noted(index, "The seat whose camera it is sent."),
      },
      "Sets every actor's numbers to 0, so the changes that follow are the whole state.",
    ),
    packet("MovePlayer", { seat: u8, changes: changesTo(player) }),
    packet("MoveGuard", { guard: uint, changes: changesTo(guard) }),
    packet("MoveCamera", { seat: u8, changes: changesTo(camera) }),
    packet("UpdateProgress", { changes: changesTo(progress) }),
    packet(
      "CorrectMovement",
      { position: vec3, vertical_speed: f64, on_ground: bool },
      "The player's exact body after the input that this tick's `EndTick` names.",
    ),
    packet("GameEvent", {
      kind: oneOf(eventKind),
      player: index,
      guard: index,
      objective: index,
      position: point,
      cause: text,
      sight: optional(sighting),
      noise_maker: index,
    }),
    packet("PlaySound", { name: text, position: point }),
    packet("ShowTitle", { text }),
    packet(
      "EndTick",
      { tick: uint, last_input: noted(uint, "The newest of this client's that is dealt with.") },
      "Ends a tick's packets: the actors' numbers are now the state after it.",
    ),
    packet(
      "Results",
      {
        outcome: oneOf(outcome),
        cause: noted(text, "Of a loss."),
        seconds: noted(f64, "The score: the time, plus the price of any catches."),
        winner: index,
        party_size: uint,
        players: noted(list(playerResult), "Those who count."),
        rank: noted(uint, "From 1, or 0 for none."),
        replay: noted(text, "The recording's id, or empty."),
      },
      "Sent when a round ends, and again when its rank or a name changes.",
    ),
    packet("SpotMarked", { member: uint, position: point }),
    packet("Announcement", { text }),
    packet("Pong", { stamp: uint }),
  ],
  extensions: [
    packet(
      "StageDetails",
      {
        still_visibility: noted(initially(f64, 1), "How much a still player fills the meter."),
        guards_sleep: noted(initially(bool, true), "If not, `asleep` is a turned back."),
        lives: noted(int, "The party's. 0 is no limit."),
        catch_price_seconds: f64,
        par_seconds: noted(f64, "0 gives no stars."),
        cage_seconds: f64,
        throw_range: noted(f64, "0 where nothing can be thrown."),
        guard_outfit: noted(text, "Of a watchman. One that the client lacks is the uniform."),
      },
      "Follows each `StartGame`.",
    ),
    packet(
      "RoomDetails",
      { held_seat_seconds: noted(initially(f64, 60), "How long to try to reconnect.") },
      "Follows `Welcome`.",
    ),
    packet(
      "Stakes",
      {
        lives_left: int,
        catches: noted(int, "The party's."),
        wariness: noted(f64, "Guards are 1 plus this times as quick as at first."),
        caged: list(record("Captive", { seat: int, until_tick: int })),
      },
      "Sent after a `Resync` and on a change, in a game that has stakes.",
    ),
    packet(
      "Objectives",
      {
        objectives: list(
          record("ObjectiveProgress", {
            state: oneOf(objectiveStatus),
            progress: noted(int, "In thousandths."),
          }),
        ),
      },
      "Likewise, in a game whose objectives come in any order.",
    ),
    packet(
      "Things",
      {
        things: list(
          record("ThingInfo", {
            model: text,
            position: noted(point, "Not kept up while it is carried."),
            state: oneOf(thingState),
            holder: index,
            yaw: noted(int, "In degrees."),
            size: noted(initially(f64, 1), "Its height in blocks, where a script has made it."),
          }),
        ),
      },
      "Likewise, in a game that has things. Each keeps its index.",
    ),
    packet(
      "Night",
      {
        dark_range: noted(f64, "How far a guard sees a player whom no lantern lights."),
        lantern_radius: noted(f64, "In the x/z plane."),
        lanterns: list(vec3),
      },
      "Follows the `StartGame` of a game that is played in the dark.",
    ),
    packet(
      "BlockHalves",
      { halves: noted(list(u8), "By id: the `Half` bits of its cell that it fills, or 0.") },
      "Follows the `StartGame` of a map with stairs or half blocks. It overrides their `shape`.",
    ),
    packet(
      "Devices",
      {
        reach: noted(f64, "Of a lever, a light, a key, a key's door and a checkpoint."),
        devices: list(
          record("DeviceInfo", {
            kind: oneOf(deviceKind),
            name: noted(text, "Of a door or a light."),
            position: noted(vec3, "The middle of its base."),
            min: noted(blockPos, "Of a door's blocks."),
            max: blockPos,
            block: noted(uint, "A door's id."),
            seconds: noted(f64, "How long a door stays open or a light out. 0 is no limit."),
            targets: noted(list(int), "The devices that a lever, a plate or a key works."),
          }),
        ),
      },
      "Follows the `StartGame` of a map that has devices.",
    ),
    packet(
      "DeviceStates",
      {
        states: list(
          record("DeviceStatus", {
            active: noted(bool, "Open, put out, pulled, pressed, taken or reached."),
            until_tick: noted(int, "When a timed door shuts or a light comes back, or 0."),
            seats: noted(list(int), "Those who are sent back to this checkpoint."),
          }),
        ),
      },
      "By device. Sent after a `Resync` and on a change.",
    ),
    packet(
      "BlockChanges",
      { changes: list(record("ChangedBlock", { position: blockPos, block: uint })) },
      "Chunks are always the map's own. A `Resync` undoes all changes, and those that stand follow it.",
    ),
    packet(
      "ScriptDetails",
      {
        ranks_by_score: noted(bool, "If not, by time."),
        models: list(
          record("VoxelModel", {
            name: noted(text, "As a thing names it."),
            boxes: list(voxelBox),
          }),
        ),
      },
      "Follows the `StartGame` of a scripted game.",
    ),
    packet(
      "Standings",
      {
        standings: list(
          record("StandingInfo", {
            team: noted(int, "From 1, or 0 for none."),
            score: int,
            speed: noted(f64, "The player's three speeds are each multiplied by this."),
            won: bool,
            role: noted(int, "In `Roles`."),
            disguise: noted(uint, "The id of the block that the player looks like, or 0."),
            settled: noted(bool, "The disguise has snapped to the grid."),
          }),
        ),
      },
      "By seat. Sent after a `Resync` and on a change, in a game with a script or roles.",
    ),
    packet(
      "Sidebar",
      {
        lines: noted(list(text), "Here and in a title, `{player 2}` stands for that seat's name."),
      },
      "Likewise, once a script has set one.",
    ),
    packet(
      "Roles",
      {
        roles: list(
          record("RoleInfo", {
            name: text,
            title: text,
            goal: text,
            hints: list(text),
            meter_label: text,
            player: movement,
            controls: oneOf(controls),
            framing: oneOf(framing),
            aim_range: noted(f64, "How far off it may point with `Throw`, or 0."),
          }),
        ),
      },
      "Follows the `StartGame` of a game with roles. A player whom the client's role may not know of is absent.",
    ),
    packet(
      "RoomOrder",
      {
        locked: noted(bool, "Newcomers are turned away."),
        waits_for_ready: noted(bool, "A round begins only when every player is ready."),
        ready: noted(list(uint), "Members' ids."),
        bots: noted(list(uint), "The members who are bots."),
        event: noted(text, "The code of the event that the room is part of, or empty."),
      },
      "Follows each `RoomState`.",
    ),
    packet(
      "SetScores",
      {
        round: noted(int, "Of the set, from 1. It is 0 in a game without roles."),
        rounds: int,
        lead: noted(uint, "The member who seeks in this round or, on its results, in the next."),
        scores: list(record("SetScore", { member: uint, points: int })),
      },
      "Follows each `RoomOrder`.",
    ),
    packet("Called", { member: uint, call: oneOf(callKind) }),
    packet(
      "GameLooks",
      {
        guard: noted(list(voxelBox), "In place of the guard's model, if there are any."),
        sounds: noted(
          list(record("SoundFile", { name: text, url: text })),
          "In place of the built-in ones. Each `url` counts from the front page.",
        ),
      },
      "Follows the `StartGame` of a game that has its own.",
    ),
    packet(
      "Verbatim",
      {},
      "The next `Announcement` is an operator's, and is not to be translated.",
    ),
    packet(
      "Lull",
      {},
      "This tick changed nothing. More such ticks are left out, but for one in each second.",
    ),
  ],
};

const client: Direction = {
  name: "Client",
  frozen: [
    packet("Hello", { version: uint }, "A client's first packet."),
    {
      ...packet(
        "PlayerInput",
        {
          number: noted(uint, "Counts up from 1 on each connection."),
          teleports: noted(uint, "The player's count, as the client last heard it."),
          move_x: noted(i8, "127 is a full push, in world axes."),
          move_z: i8,
          buttons: noted(u8, "`Button` bits."),
        },
        "What the player presses for one step.",
      ),
      tag: "input",
    },
    packet("Ping", { stamp: uint }, "Answered in the next tick's message."),
    packet("Rename", { name: text }, "Of several in one tick, the last counts."),
    packet("MarkSpot", { position: point }, "From players only, twice a second at most."),
    packet("ChooseGame", { game: text }, "The host's choice for the next round."),
    packet("Rematch", {}, "From a spectator, it also takes a free seat."),
    packet("Leave", {}, "Frees the seat at once. Merely closing the socket holds it."),
    packet(
      "Spectate",
      { watching: bool },
      "Gives up a seat, or takes a free one. One given up in a round stays so until it ends.",
    ),
    packet("Follow", { seat: index }, "Whose camera a spectator, or a player who is out, is sent."),
  ],
  extensions: [
    packet(
      "Choosing",
      { active: bool },
      "The host is looking through the games, which holds a rematch back for up to 30 s.",
    ),
    packet("Throw", { target: point }, "Throws what the player carries, or points for a role."),
    packet(
      "Restart",
      {},
      "Begins the next round at once. For a lone player, or the host of a private room.",
    ),
    packet("Call", { call: oneOf(callKind) }, "From players only, once a second at most."),
    packet("Ready", { ready: bool }),
    packet("KeepOrder", { locked: bool, waits_for_ready: bool }, "For the host of a private room."),
    packet("RemoveMember", { member: uint }, "Likewise. They stay out of this room."),
    packet("Rest", {}, "Until the next input, each step has the last one's buttons and no move."),
  ],
};

export const protocol: Protocol = {
  version: 2,
  enumerations: [
    ...[phase, outcome, eventKind, sightMode, sightRule],
    ...[guardModel, guardPose, objectiveKind, framing, blockShape, objectiveStatus, thingState],
    ...[deviceKind, controls, callKind],
  ],
  bits: [button, playerFlag, half],
  rows: [player, guard, camera, progress],
  directions: [client, server],
};
