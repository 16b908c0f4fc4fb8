#include "minigames/stealth/objective.hpp"

#include "minigames/settings/binder.hpp"
#include "world/ray.hpp"

namespace tiptoe {

void ObjectiveSettings::declare(SettingBinder& bind) {
  bind.number("objective.reach", reach, {0.1, 100}, "blocks",
              "How near a player must be to the active objective.");
  bind.number("objective.hold_seconds", hold_seconds, {0, 600}, "seconds",
              "How long interact must be held there. At 0, arriving is enough.");
  bind.flag("objective.through_walls", through_walls,
            "Let a player reach an objective with a wall in between.");
  if (opened_by_game) return;
  bind.added_later([&] {
    bind.flag("objective.any_order", any_order, "Let the objectives be done in any order.");
    bind.integer("objective.solo_count", solo_count, {0, 1000}, "",
                 "With any order, a lone player does this many, from the map's first. 0 is all.");
    bind.integer("objective.per_friend", per_friend, {0, 1000}, "",
                 "Each further player opens this many more, while the map has them.");
  });
}

int ObjectiveSettings::count_for(int players, std::size_t in_map) const {
  const int all = static_cast<int>(in_map);
  return any_order && solo_count > 0 ? std::min(all, solo_count + per_friend * (players - 1)) : all;
}

bool within_reach(const World& world, const ObjectiveSettings& settings, Vec3 feet,
                  double chest_height, Vec3 objective) {
  if (distance_between(feet, objective) > settings.reach) return false;
  if (settings.through_walls) return true;
  // The objective's own block, such as a stake, is no wall.
  const Vec3 middle = raised(objective, 0.5);
  const BlockPos own_block = block_containing(middle);
  return !first_block_along(raised(feet, chest_height), middle, [&](BlockPos at) {
    return at != own_block && world.solid_height(at) > 0;
  });
}

}  // namespace tiptoe
