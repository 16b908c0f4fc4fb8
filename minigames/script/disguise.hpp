#pragma once

#include "minigames/devices/machinery.hpp"

namespace tiptoe::script {

/// The cell that a disguise at those feet snaps to. The client rounds likewise.
inline BlockPos cell_of_disguise(Vec3 feet) { return block_containing(raised(feet, 0.5)); }

/// One seat's disguise. While its player keeps still, it is a real block of the round.
class Disguise {
 public:
  /// After each tick's rules. It keeps `Standing::settled`.
  void follow(const PlayerState& player, Standing& standing, int settle_ticks,
              Machinery& machinery);

 private:
  struct Settled {
    BlockPos cell;
    BlockId block;
    BlockId covered;  // Such as a flower, which comes back.
  };

  Vec3 feet_{};
  int still_ticks_ = 0;
  std::optional<Settled> settled_;
};

}  // namespace tiptoe::script
