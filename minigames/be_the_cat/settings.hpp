#pragma once

#include "minigames/stealth/camera.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::be_the_cat {

struct CatSettings {
  double turn_speed = 40;
  double haste_per_friend = 0.2;
  double awake_seconds = 18;
  double asleep_seconds = 7;
  double shortest_nap_seconds = 2;
  double waking_seconds = 1;
  double head_start_seconds = 3;

  void declare(SettingBinder& bind);
};

struct RopeSettings {
  int count = 4;
  double per_friend = 5.25;
  int open = 3;
  double open_per_friend = 0.55;

  void declare(SettingBinder& bind);
};

struct Settings : StealthSettings {
  CatSettings cat;
  RopeSettings ropes;
  OrbitCamera camera{.min_radius = 34};
  ShoulderCamera cat_camera{.above = 16, .ahead = 15};
  double lives_per_friend = 0.65;
  double shelter_seconds = 2;

  Settings();
  void declare(SettingBinder& bind);
};

}  // namespace tiptoe::be_the_cat
