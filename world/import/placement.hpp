#pragma once

#include <optional>
#include <span>

#include "world/import/structure.hpp"
#include "world/import/translate.hpp"
#include "world/result.hpp"
#include "world/world.hpp"

namespace tiptoe::structures {

struct Placement {
  BlockPos at{};          ///< The lowest corner, after the turn.
  int quarter_turns = 0;  ///< From 0 to 3, clockwise from above: the way that yaw grows.
};

/// For each entry of a structure's palette, its block, or nothing to leave the map as it is.
using BlockChoices = std::vector<std::optional<BlockId>>;

/// Defines the types that the structure uses. One that is already defined under the same name is
/// used as it is.
Result<BlockChoices> define_blocks(const Structure& structure,
                                   const std::vector<Translation>& translations,
                                   BlockRegistry& registry);

BlockBox box_of(const Structure& structure, Placement placement);

void place(const Structure& structure, const BlockChoices& blocks, Placement placement,
           World& world);

}  // namespace tiptoe::structures
