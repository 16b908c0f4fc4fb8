#pragma once

#include "minigames/navigation/movers.hpp"
#include "minigames/stealth/camera.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::vault {

enum class Outfit : std::uint8_t { uniform, wizard };
inline constexpr auto outfit_names = std::to_array<std::string_view>({"uniform", "wizard"});

struct WatchmanSettings {
  BodySize size{7, 12};
  double walk_speed = 16;
  double chase_speed = 32;
  double catch_distance = 6.61;
  double give_up_seconds = 5;
  double look_round_seconds = 3;
  int path_nodes_per_tick = 600;
  int path_node_limit = 60'000;
  double step_height = 0;
  Outfit outfit = Outfit::uniform;

  void declare(SettingBinder& bind);
  Climber climber() const { return {size, step_height}; }
};

struct Settings : StealthSettings {
  WatchmanSettings watchman;
  OverheadCamera camera;
  double shelter_seconds = 2;

  /// The defaults suit a map of ten blocks to the metre.
  Settings();
  void declare(SettingBinder& bind);
};

}  // namespace tiptoe::vault
