#include "world/import/placement.hpp"

#include <fmt/core.h>

namespace tiptoe::structures {
namespace {

BlockPos turned(BlockPos at, BlockPos size, int quarter_turns) {
  switch (quarter_turns) {
    case 1:
      return {size.z - 1 - at.z, at.y, at.x};
    case 2:
      return {size.x - 1 - at.x, at.y, size.z - 1 - at.z};
    case 3:
      return {at.z, at.y, size.x - 1 - at.x};
    default:
      return at;
  }
}

}  // namespace

Result<BlockChoices> define_blocks(const Structure& structure,
                                   const std::vector<Translation>& translations,
                                   BlockRegistry& registry) {
  const std::vector<std::int64_t> counts = structure.count_by_entry();
  BlockChoices blocks(counts.size());
  for (std::size_t entry = 0; entry < counts.size(); ++entry) {
    const Translation& translation = translations[entry];
    if (counts[entry] == 0 || translation.kind == Translation::Kind::keep) continue;
    std::optional<BlockId>& block = blocks[entry];
    block = translation.kind == Translation::Kind::air ? air_block
                                                       : registry.find(translation.type.name);
    if (!block) block = registry.define(translation.type);
    if (!block) {
      return fail(fmt::format("it would give the map more than the limit of {} block types",
                              BlockRegistry::max_types));
    }
  }
  return blocks;
}

BlockBox box_of(const Structure& structure, Placement placement) {
  BlockPos size = structure.size;
  if (placement.quarter_turns % 2 == 1) std::swap(size.x, size.z);
  return {placement.at, placement.at + size - 1};
}

void place(const Structure& structure, const BlockChoices& blocks, Placement placement,
           World& world) {
  auto next_cell = structure.cells.begin();
  for (int y = 0; y < structure.size.y; ++y) {
    for (int z = 0; z < structure.size.z; ++z) {
      for (int x = 0; x < structure.size.x; ++x) {
        const Structure::Cell cell = *next_cell++;
        if (cell == Structure::void_cell || !blocks[cell]) continue;
        world.set(placement.at + turned({x, y, z}, structure.size, placement.quarter_turns),
                  *blocks[cell]);
      }
    }
  }
}

}  // namespace tiptoe::structures
