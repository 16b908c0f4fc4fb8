#include "minigames/night.hpp"

#include <algorithm>

#include "minigames/settings/binder.hpp"

namespace tiptoe {

void Night::declare(SettingBinder& bind) {
  bind.added_later([&] {
    bind.number("night.dark_range", dark_range, {0, 1000}, "blocks",
                "How far a guard sees a player whom no lantern lights. At 0 it is day.");
    bind.number("night.lantern_radius", lantern_radius, {0.5, 1000}, "blocks",
                "How far the light reaches from each marker whose name begins with `lantern`.");
  });
}

bool Night::is_dark_at(Vec3 feet) const {
  return has_fallen() && std::ranges::none_of(lanterns, [&](Vec3 lantern) {
           return flat_distance(lantern, feet) <= lantern_radius &&
                  std::abs(lantern.y - feet.y) < lit_height;
         });
}

}  // namespace tiptoe
