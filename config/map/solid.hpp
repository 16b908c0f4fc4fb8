#pragma once

#include <array>
#include <optional>

#include "config/json/field.hpp"
#include "world/block.hpp"

namespace tiptoe::config {

enum class SolidShape : std::uint8_t { box, cylinder, sphere };
inline constexpr auto solid_shape_names =
    std::to_array<std::string_view>({"box", "cylinder", "sphere"});
inline constexpr auto axis_names = std::to_array<std::string_view>({"x", "y", "z"});
inline constexpr double min_radius = 0.1;
inline constexpr double max_radius = 4096;
inline constexpr int max_cylinder_height = 4096;

/// A box, cylinder or sphere of one block type.
struct Solid {
  SolidShape shape = SolidShape::box;
  BlockBox extent{};  ///< Holds all of it.
  BlockPos center{};
  Vec3 radius{};
  double inner_radius = 0;
  int axis = 1;
  bool hollow = false;
  BlockId block = air_block;
  std::optional<BlockId> replace{};
  double chance = 1;

  /// For a block inside `extent`.
  bool covers(BlockPos at) const;
};

/// The box between an object's "from" and "to". Meaningless if they have mistakes.
BlockBox read_corners(const Field& object);

/// Meaningless if the fill has mistakes.
Solid read_solid(const Field& fill, const BlockRegistry& blocks);

}  // namespace tiptoe::config
