#pragma once

#include <optional>

#include "config/json/field.hpp"
#include "world/block.hpp"

namespace tiptoe::config {

/// Defines or overrides a block type for each member of a map's "palette".
void read_palette(const Field& palette, BlockRegistry& blocks);

/// The block type that a value names.
std::optional<BlockId> read_block(const Field& name, const BlockRegistry& blocks);

}  // namespace tiptoe::config
