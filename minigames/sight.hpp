#pragma once

#include <array>
#include <string_view>

#include "minigames/night.hpp"
#include "world/geometry.hpp"

// How far guards see, and what they saw, in terms that no one game owns.
namespace tiptoe {

class SettingBinder;

enum class SightMode : std::uint8_t { binary, falloff };
inline constexpr auto sight_mode_names = std::to_array<std::string_view>({"binary", "falloff"});

struct SightSettings {
  double full_angle_deg = 75;
  double range = 100;
  double close_range = 10;
  SightMode mode = SightMode::binary;
  bool show_cone = false;
  double eye_height = 4;
  Night night{};

  void declare(SettingBinder& bind);
};

/// The rule that settled whether a guard sees a player.
enum class SightRule : std::uint8_t {
  not_watching,
  sheltered,
  close_range,
  out_of_range,
  outside_cone,
  blocked,
  in_view,
};
inline constexpr auto sight_rule_names =
    std::to_array<std::string_view>({"not_watching", "sheltered", "close_range", "out_of_range",
                                     "outside_cone", "blocked", "in_view"});

/// A measure that the deciding rule did not need is left at 0.
struct SightVerdict {
  SightRule rule = SightRule::not_watching;
  double weight = 0;
  double distance = 0;    ///< In 3D for close range, else in the x/z plane.
  double offset_deg = 0;  ///< How far off the gaze the player is.
  BlockPos blocker{};

  bool seen() const { return rule == SightRule::close_range || rule == SightRule::in_view; }
};

}  // namespace tiptoe
