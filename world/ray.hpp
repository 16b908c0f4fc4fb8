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
    int cell;
    double exit;  // The share of the segment at which it leaves `cell`.

    Axis(double start, double end) : from(start), length(end - start), cell(floor_to_int(start)) {
      if (length < 0 && cell == start) --cell;
      exit = length == 0 ? 1 : find_exit();
    }
    // Dividing afresh keeps ties and the end exact, where adding up steps would drift.
    double find_exit() const { return ((length > 0 ? cell + 1 : cell) - from) / length; }
    void step() {
      cell += length > 0 ? 1 : -1;
      exit = find_exit();
    }
  };

  Axis x(from.x, to.x);
  Axis y(from.y, to.y);
  Axis z(from.z, to.z);
  while (true) {
    const BlockPos block{x.cell, y.cell, z.cell};
    if (stops(block)) return block;
    if (x.exit >= 1 && y.exit >= 1 && z.exit >= 1) return std::nullopt;
    if (x.exit <= y.exit && x.exit <= z.exit) {
      x.step();
    } else if (y.exit <= z.exit) {
      y.step();
    } else {
      z.step();
    }
  }
}

/// The first block between two points that stops sight.
inline std::optional<BlockPos> sight_blocker(const World& world, Vec3 from, Vec3 to) {
  return first_block_along(from, to, [&](BlockPos at) { return world.stops_sight(at); });
}

}  // namespace tiptoe
