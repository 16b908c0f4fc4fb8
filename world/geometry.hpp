#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec3.hpp>

namespace tiptoe {

/// A point or an offset, in blocks. Y is up.
using Vec3 = glm::dvec3;

/// Block (i, j, k) covers [i, i + 1) on each axis.
using BlockPos = glm::ivec3;

inline int floor_to_int(double value) {
  const int truncated = static_cast<int>(value);
  return value < truncated ? truncated - 1 : truncated;
}

inline BlockPos block_containing(Vec3 point) {
  return {floor_to_int(point.x), floor_to_int(point.y), floor_to_int(point.z)};
}

inline Vec3 raised(Vec3 point, double height) { return {point.x, point.y + height, point.z}; }

inline double distance_between(Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

/// The distance in the x/z plane.
inline double flat_distance(Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  return std::sqrt(way.x * way.x + way.z * way.z);
}

/// A box of blocks. Both corners are inside it.
struct BlockBox {
  BlockPos min{};
  BlockPos max{};

  /// From two opposite corners, in any order.
  static BlockBox between(BlockPos one, BlockPos other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y), std::min(one.z, other.z)},
            {std::max(one.x, other.x), std::max(one.y, other.y), std::max(one.z, other.z)}};
  }

  BlockPos size() const { return max - min + 1; }
  bool contains(BlockPos at) const {
    return at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y && at.z >= min.z &&
           at.z <= max.z;
  }
  bool overlaps(const BlockBox& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
           other.min.y <= max.y && min.z <= other.max.z && other.min.z <= max.z;
  }
  /// Calls `visit(at)` for each block.
  void for_each(const auto& visit) const {
    for (int y = min.y; y <= max.y; ++y) {
      for (int z = min.z; z <= max.z; ++z) {
        for (int x = min.x; x <= max.x; ++x) visit(BlockPos(x, y, z));
      }
    }
  }
  bool operator==(const BlockBox&) const = default;
};

}  // namespace tiptoe
