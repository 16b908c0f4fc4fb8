#include "world/import/placement.hpp"

#include <fmt/format.h>

namespace tiptoe::structures {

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

}  // namespace tiptoe::structures
