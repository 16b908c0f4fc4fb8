#pragma once

#include "protocol/generated/values.hpp"

// What changes from tick to tick travels as whole numbers, and only as their differences.
namespace tiptoe::protocol {

inline constexpr double units_per_block = 128;
inline constexpr double gaze_units_per_degree = 128;
inline constexpr double units_per_whole = 1000;  ///< Of a meter or of an objective's progress.
inline constexpr double move_units = 127;        ///< Of a full push on the stick.

inline int quantise(double value, double units) { return floor_to_int(value * units + 0.5); }

inline Point point_of(Vec3 at) {
  return {quantise(at.x, units_per_block), quantise(at.y, units_per_block),
          quantise(at.z, units_per_block)};
}
inline Vec3 position_of(Point point) { return Vec3(point) / units_per_block; }

/// Everything that moves in a round.
struct Actors {
  std::vector<PlayerNumbers> players;  ///< By seat.
  std::vector<CameraNumbers> cameras;  ///< By seat.
  std::vector<GuardNumbers> guards;
  ProgressNumbers progress{};
};

}  // namespace tiptoe::protocol
