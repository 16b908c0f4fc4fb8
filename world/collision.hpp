#pragma once

#include "world/geometry.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// An upright box with a square base. Its position is the centre of that base.
struct BodySize {
  double width = 0;
  double height = 0;
};

enum class Axis { x, y, z };

/// Moves a body along one axis until it has gone `distance` or meets a block or the bounds, and
/// says whether it was stopped. Blocks that it already overlaps do not hold it.
bool sweep(const World& world, BodySize size, Vec3& feet, Axis axis, double distance);

/// Whether a body there is inside the bounds and overlaps no block that stops movement.
bool body_fits(const World& world, BodySize size, Vec3 feet);

}  // namespace tiptoe
