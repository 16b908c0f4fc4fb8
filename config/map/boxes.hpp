#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "world/world.hpp"

namespace tiptoe::config {

struct FilledBox {
  BlockBox box;
  BlockId block = air_block;
};

/// Every block but air, as boxes that do not overlap, in order of their lowest corner's y, z and x.
/// Runs along x are joined along z, and those sheets along y. It stops soon after there are more
/// than `enough`.
std::vector<FilledBox> merged_boxes(const World& world, std::size_t enough = SIZE_MAX);
/// The same, of blocks that are in no world yet.
std::vector<FilledBox> merged_boxes(const BlockBox& bounds,
                                    const std::function<BlockId(BlockPos)>& block_at,
                                    std::size_t enough);

}  // namespace tiptoe::config
