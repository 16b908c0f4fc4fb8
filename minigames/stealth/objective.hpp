#pragma once

#include "world/world.hpp"

namespace tiptoe {

class SettingBinder;

struct ObjectiveSettings {
  double reach = 2;
  double hold_seconds = 2;
  bool through_walls = false;

  void declare(SettingBinder& bind);
};

/// Whether a player standing at `feet` can work on an objective.
bool within_reach(const World& world, const ObjectiveSettings& settings, Vec3 feet,
                  double chest_height, Vec3 objective);

}  // namespace tiptoe
