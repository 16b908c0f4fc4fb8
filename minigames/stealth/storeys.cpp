#include "minigames/stealth/storeys.hpp"

#include <algorithm>

#include "world/ray.hpp"

namespace tiptoe {

bool floor_between(const World& world, Vec3 feet, Vec3 other_feet) {
  const BlockBox& bounds = world.bounds();
  const int lowest = std::max(bounds.min.y, floor_to_int(std::min(feet.y, other_feet.y)) + 1);
  const double higher_y = std::max(feet.y, other_feet.y);
  const auto is_open = [&](BlockPos at) { return world.solid_height(at) == 0; };
  for (int layer = lowest; layer < higher_y && layer <= bounds.max.y; ++layer) {
    feet.y = other_feet.y = layer + 0.5;
    if (!first_block_along(feet, other_feet, is_open)) return true;
  }
  return false;
}

}  // namespace tiptoe
