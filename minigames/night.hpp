#pragma once

#include <string_view>
#include <vector>

#include "world/geometry.hpp"

namespace tiptoe {

class SettingBinder;

/// Darkness, which shortens a guard's sight, and the lanterns that give it back.
struct Night {
  /// How far above and below its own floor a lantern lights feet: less than a storey.
  static constexpr double lit_height = 3;

  double dark_range = 0;  ///< At 0 it is day.
  double lantern_radius = 8;
  std::vector<Vec3> lanterns{};  ///< From the map.

  void declare(SettingBinder& bind);

  bool has_fallen() const { return dark_range > 0; }
  bool is_lantern(std::string_view marker) const {
    return has_fallen() && marker.starts_with("lantern");
  }
  /// A lantern lights a circle in the x/z plane, with its edge, and casts no shadows.
  bool is_dark_at(Vec3 feet) const;
};

}  // namespace tiptoe
