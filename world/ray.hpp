#pragma once

#include <optional>

#include "world/geometry.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// Amanatides and Woo's voxel traversal. Offers `stops` each block that the segment passes
/// through, once and in order, and returns the first that it accepts. Ties step x, then y, then z.
/// A block that the segment only touches with one of its ends is not offered.
template <class Predicate>
std::optional<BlockPos> first_block_along(Vec3 from, Vec3 to, Predicate stops) {
  struct Axis {
    double from;
    double length;
    int direction;
    int cell;
    double face;  // Through which the segment leaves `cell`.
    double exit;  // The share of the segment at which it does.

    Axis(double start, double end)
        : from(start),
          length(end - start),
          direction(length < 0 ? -1 : 1),
          cell(floor_to_int(start)) {
      if (length < 0 && cell == start) --cell;
      face = length < 0 ? cell : cell + 1;
      exit = length == 0 ? 1 : (face - from) / length;
    }
    // Dividing afresh keeps ties and the end exact, where adding up steps would drift.
    bool step() {
      if (exit >= 1) return false;
      cell += direction;
      face += direction;
      exit = (face - from) / length;
      return true;
    }
  };

  Axis x(from.x, to.x);
  Axis y(from.y, to.y);
  Axis z(from.z, to.z);
  bool inside = true;
  while (inside) {
    const BlockPos block{x.cell, y.cell, z.cell};
    if (stops(block)) return block;
    if (x.exit <= y.exit && x.exit <= z.exit) {
      inside = x.step();
    } else {
      inside = y.exit <= z.exit ? y.step() : z.step();
    }
  }
  return std::nullopt;
}

/// The first block between two points that stops sight.
inline std::optional<BlockPos> sight_blocker(const World& world, Vec3 from, Vec3 to) {
  if (!world.has_halves())
    return first_block_along(from, to, [&](BlockPos at) { return world.stops_sight(at); });
  const auto eighth = first_block_along(2.0 * from, 2.0 * to,
                                        [&](BlockPos at) { return world.eighth_stops_sight(at); });
  return eighth ? std::optional(*eighth >> 1) : std::nullopt;
}

}  // namespace tiptoe
