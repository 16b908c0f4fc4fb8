#pragma once

#include "world/world.hpp"

namespace tiptoe {

class SettingBinder;

struct ObjectiveSettings {
  double reach = 2;
  double hold_seconds = 2;
  bool through_walls = false;
  bool any_order = false;
  int solo_count = 0;
  int per_friend = 0;
  bool opened_by_game = false;  ///< Then the order and the counts are no settings.

  void declare(SettingBinder& bind);
  /// How many of a map's objectives, from the first, a party must do.
  int count_for(int players, std::size_t in_map) const;
};

/// Whether a player standing at `feet` can work on an objective.
bool within_reach(const World& world, const ObjectiveSettings& settings, Vec3 feet,
                  double chest_height, Vec3 objective);

}  // namespace tiptoe
