#pragma once

#include "world/geometry.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// An upright box with a square base. Its position is the centre of that base.
struct BodySize {
  double width = 0;
  double height = 0;

  /// How far past a whole number it stands when centred on the fewest columns. A search that keeps
  /// to such places finds the narrowest door.
  double lattice_offset() const { return static_cast<int>(std::ceil(width)) % 2 == 1 ? 0.5 : 0; }
};

enum class Axis { x, y, z };

/// Moves a body along one axis until it has gone `distance` or meets a block or the bounds, and
/// says whether it was stopped. Blocks that it already overlaps do not hold it.
bool sweep(const World& world, BodySize size, Vec3& feet, Axis axis, double distance);

/// Whether a body there is inside the bounds and overlaps no block that stops movement.
bool body_fits(const World& world, BodySize size, Vec3 feet);

/// The blocks that a body there reaches into.
BlockBox cells_of(BodySize size, Vec3 feet);

/// The block that carries feet which stand on the ground, be it whole or a slab.
inline BlockPos block_under(Vec3 feet) {
  constexpr double half_a_slab = 0.25;
  return block_containing(raised(feet, -half_a_slab));
}

}  // namespace tiptoe
