#pragma once

#include <vector>

#include "world/world.hpp"

namespace tiptoe::config {

struct FilledBox {
  BlockBox box;
  BlockId block = air_block;
};

/// Every block but air, as boxes that do not overlap, in order of their lowest corner's y, z and x.
/// Runs along x are joined along z, and those sheets along y.
std::vector<FilledBox> merged_boxes(const World& world);

}  // namespace tiptoe::config
