#pragma once

#include <map>

#include "world/world.hpp"

namespace tiptoe::config {

/// What a turned type's name may have beyond the limit of its original's.
inline constexpr std::size_t max_turned_suffix_bytes = 3;

/// Stairs that are set down in another direction are another type, which is defined when it is
/// first needed. It is named after its original and its halves, as in "stairs@9".
class TurnedTypes {
 public:
  explicit TurnedTypes(World& world) : world_(world) {}

  BlockId of(BlockId original, Orientation orientation);
  BlockId original_of(BlockId block) const;
  /// Whether one was needed that the registry had no room for.
  bool overflowed() const { return overflowed_; }

 private:
  World& world_;
  std::map<std::pair<BlockId, Halves>, BlockId> turned_;
  std::map<BlockId, BlockId> originals_;
  bool overflowed_ = false;
};

}  // namespace tiptoe::config
