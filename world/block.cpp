#include "world/block.hpp"

#include <algorithm>
#include <utility>

namespace tiptoe {
namespace {

enum Stops : std::uint8_t { nothing = 0, movement = 1, sight = 2, both = 3 };

struct BuiltInBlock {
  const char* name;
  Stops stops;
  const char* texture;
  std::uint32_t color;
  std::uint32_t top_color = color;
  BlockShape shape = BlockShape::cube;
  bool creaks = false;
};

constexpr auto built_in_blocks = std::to_array<BuiltInBlock>({
    {"air", nothing, "plain", 0xffffff},
    {"stone", both, "stone", 0x9d9a94},
    {"mossy_stone", both, "stone", 0x939683, 0x86a05e},
    {"bricks", both, "bricks", 0xb9a68c},
    {"dirt", both, "soil", 0x96693f},
    {"grass", both, "grass", 0x96693f, 0x7cb84e},
    {"moss", both, "grass", 0x96693f, 0x69a647},
    {"path", both, "soil", 0x96693f, 0xd3b680},
    {"sand", both, "soil", 0xe3d19c},
    {"planks", both, "planks", 0xb98d55},
    {"creaky_planks", both, "creaky", 0xd9903c, 0xd9903c, BlockShape::cube, true},
    {"log", both, "bark", 0x77512f, 0x87603a},
    {"leaves", both, "leaves", 0x44893c},
    {"autumn_leaves", both, "leaves", 0xdd9a38},
    {"bush", sight, "bush", 0x2f8a5b},
    {"tall_bush", sight, "bush", 0x2a7d54},
    {"mushroom_cap", both, "spots", 0xd8453a},
    {"mushroom_stem", both, "plain", 0xf0e4c8},
    {"crate", both, "crate", 0xc2914f},
    {"tiles", both, "tiles", 0xd6ccb8},
    {"carpet", both, "carpet", 0x7b5a8e},
    {"metal", both, "metal", 0x8c98a6},
    {"gold", both, "metal", 0xf2c540},
    {"glass", movement, "glass", 0xbfe6f2},
    {"bars", movement, "bars", 0x555c66},
    {"fence", movement, "planks", 0xa57a48, 0xa57a48, BlockShape::fence},
    {"slab", movement, "stone", 0xaeaaa2, 0xaeaaa2, BlockShape::slab},
    {"water", nothing, "water", 0x4f9fd8, 0x4f9fd8, BlockShape::liquid},
    {"flower", nothing, "flower", 0x5a9e3e, 0xfff1a8, BlockShape::plant},
    {"tuft", nothing, "tuft", 0x8cc458, 0x8cc458, BlockShape::plant},
});

}  // namespace

BlockRegistry::BlockRegistry() {
  for (const BuiltInBlock& block : built_in_blocks) {
    types_.push_back({.name = block.name,
                      .stops_movement = (block.stops & movement) != 0,
                      .stops_sight = (block.stops & sight) != 0,
                      .creaks = block.creaks,
                      .shape = block.shape,
                      .texture = block.texture,
                      .color = block.color,
                      .top_color = block.top_color});
  }
}

std::optional<BlockId> BlockRegistry::define(BlockType type) {
  if (const auto id = find(type.name)) {
    types_[*id] = std::move(type);
    return id;
  }
  if (types_.size() == max_types) return std::nullopt;
  types_.push_back(std::move(type));
  return static_cast<BlockId>(types_.size() - 1);
}

void BlockRegistry::reorder(std::span<const BlockId> order) {
  const std::vector<BlockType> before = std::exchange(types_, {});
  for (const BlockId id : order) types_.push_back(before[id]);
}

std::optional<BlockId> BlockRegistry::find(std::string_view name) const {
  const auto found = std::ranges::find(types_, name, &BlockType::name);
  if (found == types_.end()) return std::nullopt;
  return static_cast<BlockId>(found - types_.begin());
}

}  // namespace tiptoe
