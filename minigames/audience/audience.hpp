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

  /// After each tick. Once the round has ended, it knows all.
  void follow(const RoundState& whole, const World& world, std::span<const Lookout> lookouts);

  RoundView view() const { return {known_, known_world_}; }

 private:
  void note_change(BlockPos at);

  int role_;
  const World* original_;
  RoundState known_;
  World known_world_;
  std::vector<BlockPos> untold_;  // In order of place, which says nothing of when or why.
};

}  // namespace tiptoe
