#pragma once

#include <functional>
#include <optional>

#include "config/json/field.hpp"
#include "world/block.hpp"

namespace tiptoe::config {

/// The blocks of a structure file, as offsets from the `at` of the fill that places it.
struct Stamp {
  using Put = std::function<void(BlockPos offset, BlockId block, Orientation orientation)>;

  std::int64_t block_count = 0;  ///< No fewer than `for_each_block` visits. It bounds the work.
  std::function<void(const Put&)> for_each_block;
};

/// Reads the file that a {"structure": ...} fill names, and defines its block types. It checks the
/// fill's keys; the caller reads "at" and "rotation_deg", and turns and places the stamp.
/// `palette` is the map's, which the caller applies afterwards.
std::optional<Stamp> read_structure(const Field& fill, const Field& palette, BlockRegistry& blocks);

}  // namespace tiptoe::config
