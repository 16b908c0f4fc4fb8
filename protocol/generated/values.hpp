// Made by scripts/generate-protocol from protocol/declaration/packets.ts.

#pragma once

#include "protocol/wire.hpp"

namespace tiptoe::protocol {

/// The newest that this build speaks.
inline constexpr std::uint32_t version = 2;

enum class Phase : std::uint8_t { waiting, countdown, playing, results };
inline constexpr auto phase_names =
    std::to_array<std::string_view>({"waiting", "countdown", "playing", "results"});

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr auto outcome_names = std::to_array<std::string_view>({"playing", "won", "lost"});

enum class EventKind : std::uint8_t { noise, caught, objective, chase, won, lost };
inline constexpr auto event_kind_names =
    std::to_array<std::string_view>({"noise", "caught", "objective", "chase", "won", "lost"});

enum class SightMode : std::uint8_t { binary, falloff };
inline constexpr auto sight_mode_names = std::to_array<std::string_view>({"binary", "falloff"});

enum class SightRule : std::uint8_t {
  not_watching,
  sheltered,
  close_range,
  out_of_range,
  outside_cone,
  blocked,
  in_view
};
inline constexpr auto sight_rule_names =
    std::to_array<std::string_view>({"not_watching", "sheltered", "close_range", "out_of_range",
                                     "outside_cone", "blocked", "in_view"});

enum class GuardModel : std::uint8_t { cat, watchman };
inline constexpr auto guard_model_names = std::to_array<std::string_view>({"cat", "watchman"});

enum class GuardPose : std::uint8_t { asleep, waking, calm, listening, spotting, chasing };
inline constexpr auto guard_pose_names = std::to_array<std::string_view>(
    {"asleep", "waking", "calm", "listening", "spotting", "chasing"});

enum class ObjectiveKind : std::uint8_t { usual, rope, key, vault, finish };
inline constexpr auto objective_kind_names =
    std::to_array<std::string_view>({"usual", "rope", "key", "vault", "finish"});

enum class Framing : std::uint8_t { subjects, area, shoulder };
inline constexpr auto framing_names =
    std::to_array<std::string_view>({"subjects", "area", "shoulder"});

enum class BlockShape : std::uint8_t { cube, slab, plant, fence, liquid };
inline constexpr auto block_shape_names =
    std::to_array<std::string_view>({"cube", "slab", "plant", "fence", "liquid"});

enum class ObjectiveStatus : std::uint8_t { closed, open, done };
inline constexpr auto objective_status_names =
    std::to_array<std::string_view>({"closed", "open", "done"});

enum class ThingState : std::uint8_t { resting, carried, flying, gone };
inline constexpr auto thing_state_names =
    std::to_array<std::string_view>({"resting", "carried", "flying", "gone"});

enum class DeviceKind : std::uint8_t { door, light, lever, plate, key, checkpoint };
inline constexpr auto device_kind_names =
    std::to_array<std::string_view>({"door", "light", "lever", "plate", "key", "checkpoint"});

enum class Controls : std::uint8_t { body, gaze };
inline constexpr auto controls_names = std::to_array<std::string_view>({"body", "gaze"});

enum class CallKind : std::uint8_t { wait, go, over_here, laugh, cheer, oops };
inline constexpr auto call_kind_names =
    std::to_array<std::string_view>({"wait", "go", "over_here", "laugh", "cheer", "oops"});

namespace button {
enum Bit { jump = 1, sprint = 2, crouch = 4, interact = 8 };
}

namespace player_flag {
enum Bit {
  present = 1,
  moving = 2,
  on_ground = 4,
  seen = 8,
  working = 16,
  sprinting = 32,
  crouching = 64,
  sheltered = 128,
  out = 256
};
}

namespace half {
enum Bit { down = 1, up = 2, north = 4, east = 8, south = 16, west = 32 };
}

namespace player_field {
/// `yaw` is in degrees and `meter` in thousandths. `seen_by` is a guard's index plus 1.
enum Index { x, z, yaw, meter, y, flags, seen_by, teleports, catches, count };
}  // namespace player_field
using PlayerNumbers = Numbers<player_field::count>;

namespace guard_field {
/// `gaze` is in 1/128 of a degree.
enum Index { x, z, gaze, y, pose, noise_count, count };
}  // namespace guard_field
using GuardNumbers = Numbers<guard_field::count>;

namespace camera_field {
enum Index { x, y, z, facing_x, facing_y, facing_z, count };
}
using CameraNumbers = Numbers<camera_field::count>;

namespace progress_field {
/// `objective_progress` is in thousandths. `winner` is a seat plus 1.
enum Index { objective_progress, objectives_done, outcome, winner, count };
}  // namespace progress_field
using ProgressNumbers = Numbers<progress_field::count>;

}  // namespace tiptoe::protocol
