#pragma once

#include <optional>

#include "common/result.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::structures {

/// For each entry of a structure's palette, its block, or nothing to leave the map as it is.
using BlockChoices = std::vector<std::optional<BlockId>>;

/// Defines the types that the structure uses. One that is already defined under the same name is
/// used as it is.
Result<BlockChoices> define_blocks(const Structure& structure,
                                   const std::vector<Translation>& translations,
                                   BlockRegistry& registry);

/// Calls `put(offset, block, entry)` for each cell that changes the map, with its palette entry.
void for_each_block(const Structure& structure, const BlockChoices& blocks, const auto& put) {
  auto next_cell = structure.cells.begin();
  for (int y = 0; y < structure.size.y; ++y) {
    for (int z = 0; z < structure.size.z; ++z) {
      for (int x = 0; x < structure.size.x; ++x) {
        const Structure::Cell cell = *next_cell++;
        if (cell != Structure::void_cell && blocks[cell])
          put(BlockPos(x, y, z), *blocks[cell], cell);
      }
    }
  }
}

}  // namespace tiptoe::structures
