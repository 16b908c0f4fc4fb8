#pragma once

#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::azrael_sneak {

inline BodySize cat_size(double eye_height) { return {2 * eye_height, 1.5 * eye_height}; }

/// A stage with the giant cat and the friend's cage.
inline Stage scene_of(const StealthSettings& settings, const Map& map) {
  const auto marker = map.markers.find("cage");
  const Vec3 cage =
      marker != map.markers.end() ? marker->second : raised(map.spawn, 3 * settings.player.height);
  return {.guard_model = GuardModel::cat,
          .guard_size = cat_size(settings.sight.eye_height),
          .props = {{"cage", cage}},
          .meter_label = "Seen"};
}

}  // namespace tiptoe::azrael_sneak
