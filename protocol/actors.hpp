#pragma once

#include "protocol/wire.hpp"

// What changes from tick to tick travels as whole numbers, and only as their differences. The ones
// that change most come first, so that their mask fits in one byte.
namespace tiptoe::protocol {

inline constexpr double units_per_block = 128;
inline constexpr double gaze_units_per_degree = 128;
inline constexpr double units_per_whole = 1000;  ///< Of a meter or of an objective's progress.
inline constexpr double move_units = 127;        ///< Of a full push on the stick.

/// In place of a seat, a guard or an objective.
inline constexpr int none = -1;

inline int quantise(double value, double units) { return floor_to_int(value * units + 0.5); }

/// A position in units.
using Point = glm::ivec3;

inline Point point_of(Vec3 at) {
  return {quantise(at.x, units_per_block), quantise(at.y, units_per_block),
          quantise(at.z, units_per_block)};
}
inline Vec3 position_of(Point point) { return Vec3(point) / units_per_block; }

namespace player_field {
/// `yaw` is in whole degrees. `seen_by` is a guard's index plus 1.
enum Index { x, z, yaw, meter, y, flags, seen_by, teleports, catches, count };
}  // namespace player_field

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
  out = 256,
};
}  // namespace player_flag

namespace guard_field {
enum Index { x, z, gaze, y, pose, noise_count, count };
}  // namespace guard_field

namespace camera_field {
enum Index { x, y, z, facing_x, facing_y, facing_z, count };
}  // namespace camera_field

namespace progress_field {
/// `winner` is a seat plus 1.
enum Index { objective_progress, objectives_done, outcome, winner, count };
}  // namespace progress_field

using PlayerNumbers = Numbers<player_field::count>;
using GuardNumbers = Numbers<guard_field::count>;
using CameraNumbers = Numbers<camera_field::count>;
using ProgressNumbers = Numbers<progress_field::count>;

/// Everything that moves in a round.
struct Actors {
  std::vector<PlayerNumbers> players;  ///< By seat.
  std::vector<CameraNumbers> cameras;  ///< By seat.
  std::vector<GuardNumbers> guards;
  ProgressNumbers progress{};
};

}  // namespace tiptoe::protocol
