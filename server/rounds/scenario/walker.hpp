#pragma once

#include <optional>
#include <vector>

#include "minigames/minigame.hpp"
#include "minigames/pace.hpp"

namespace tiptoe::scenario {

/// Takes one player to a place on any floor: straight there where that works, and else by the
/// shortest way round. Where there is none, it presses on straight, and looks again once blocks
/// have changed.
class Walker {
 public:
  /// What it steers by on one tick.
  struct Situation {
    const Map& map;
    const World& world;
    PlayerSettings player;  ///< Its `walk_speed` is that of the gait in use.
    Pace pace;
    Body body;
    int teleports = 0;
    bool blocks_changed = false;
  };

  /// The goal's y is ignored.
  explicit Walker(Vec3 goal) : goal_(goal) {}

  Vec3 goal() const { return goal_; }
  bool has_arrived(Vec3 feet) const;
  /// `presses`, with the next move and any jump that the way needs.
  Input step(const Situation& now, Input presses);

 private:
  struct Corner {
    Vec3 position{};
    bool needs_jump = false;
  };

  void plan(const Situation& now);

  Vec3 goal_;
  std::vector<Corner> corners_;  // Before the goal, the next one last.
  std::optional<int> planned_teleports_;
  std::optional<Vec3> last_feet_;
  bool blocks_changed_ = false;
  int ticks_since_plan_ = 0;
};

}  // namespace tiptoe::scenario
