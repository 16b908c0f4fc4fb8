#include "config/map/turned_types.hpp"

namespace tiptoe::config {

BlockId TurnedTypes::of(BlockId original, Orientation orientation) {
  const Halves before = world_.blocks()[original].halves;
  const Halves halves = orientation.applied_to(before);
  if (halves == before) return original;
  const auto [entry, fresh] = turned_.try_emplace({original, halves}, original);
  if (!fresh) return entry->second;

  BlockType type = world_.blocks()[original];
  type.name += "@" + std::to_string(halves);
  type.halves = halves;
  std::optional<BlockId> block = world_.blocks().find(type.name);
  if (!block) block = world_.define(std::move(type));
  overflowed_ |= !block;
  entry->second = block.value_or(original);
  originals_[entry->second] = original;
  return entry->second;
}

BlockId TurnedTypes::original_of(BlockId block) const {
  const auto found = originals_.find(block);
  return found == originals_.end() ? block : found->second;
}

}  // namespace tiptoe::config
