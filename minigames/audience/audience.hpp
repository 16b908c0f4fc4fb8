#pragma once

#include "minigames/audience/lookout.hpp"
#include "minigames/minigame.hpp"

namespace tiptoe {

/// What a role knows, where that is only what its players could see. A player of another role is
/// absent until then, and a settled one always is. A block stays as it was last seen.
class Audience {
 public:
  /// `original` is the map's, and must outlive it.
  Audience(int role, const World& original, const RoundState& first);

  /// After each tick. A block that changed out of sight is looked for again only when it
  /// `looks_round`. Once the round has ended, it knows all.
  void follow(const RoundState& whole, const World& world, std::span<const Lookout> lookouts,
              bool looks_round);

  RoundView view() const { return {known_, *original_, known_blocks_}; }

 private:
  struct Untold {
    BlockPos at;
    bool is_new;
  };

  void note_change(BlockPos at);
  void learn(BlockPos at, BlockId block);

  int role_;
  const World* original_;
  RoundState known_;
  // Both are in order of place, which says nothing of when or why.
  std::vector<BlockChange> known_blocks_;
  std::vector<Untold> untold_;
};

}  // namespace tiptoe
