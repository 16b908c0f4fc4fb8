#pragma once

#include <optional>

#include "world/world.hpp"

namespace tiptoe {

struct BlockChange {
  BlockPos at{};
  BlockId block = air_block;
  bool restores = false;  ///< It is the block that the map has there.

  bool operator==(const BlockChange&) const = default;
};

/// A world that is another, which must outlive it, until a block changes. It then owns the sections
/// that it has changed, and still shares the rest.
class ChangingWorld {
 public:
  explicit ChangingWorld(const World& original) : original_(&original) {}

  const World& now() const { return changed_ ? *changed_ : *original_; }

  /// Says whether that made a difference.
  bool set(BlockChange change) {
    if (now().block_at(change.at) == change.block) return false;
    if (!changed_) changed_ = *original_;
    changed_->set(change.at, change.block);
    return changed_->block_at(change.at) == change.block;
  }

 private:
  const World* original_;
  std::optional<World> changed_;
};

}  // namespace tiptoe
