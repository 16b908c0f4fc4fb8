#pragma once

#include "target.hpp"
#include "world/import/placement.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::fuzz {

/// Takes whatever is accepted as far as a map's blocks.
inline void import_structure(std::string_view input, structures::VoxPart part) {
  const Result<structures::Structure> structure = parse_structure(input, part);
  if (!structure) return require(!structure.error().message.empty());
  const BlockPos size = structure->size;
  require(std::ssize(structure->cells) == std::int64_t{size.x} * size.y * size.z);
  // A large box that is nearly all void is slow to walk and shows nothing new.
  if (structure->cells.size() > 100'000) return;

  const auto translations = translate_palette(*structure);
  for (const auto& approximation : list_approximations(*structure, translations)) {
    require(!describe(approximation).empty());
  }
  BlockRegistry registry;
  const auto blocks = define_blocks(*structure, translations, registry);
  if (!blocks) return;
  for_each_block(*structure, *blocks, [&](BlockPos at, BlockId block, int /*entry*/) {
    require(structure->contains(at) && block < registry.types().size());
  });
}

}  // namespace tiptoe::fuzz
