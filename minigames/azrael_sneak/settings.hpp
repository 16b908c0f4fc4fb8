#pragma once

#include "minigames/azrael_sneak/acorns.hpp"
#include "minigames/stealth/camera.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::azrael_sneak {

struct CatSettings {
  Interval asleep_seconds{5, 8};
  double waking_seconds = 1.5;
  Interval awake_seconds{10, 16};

  double sweep_speed = 20;
  double arc_speed = 100;
  Interval pause_seconds{0.5, 1.5};
  double follow_speed = 20;
  double follow_meter = 0.5;

  int noises_to_rouse = 3;
  Interval noise_turn_speed{70, 80};
  Interval aim_off_deg{40, 60};
  double stare_seconds = 2;
  Interval sweep_past_deg{20, 60};

  double wariness = 0;
  double linger_seconds = 0;
  double ignore_radius = 0;

  void declare(SettingBinder& bind);
  /// With shorter naps and a quicker sweep.
  CatSettings hastened(double factor) const;
};

struct Settings : StealthSettings {
  CatSettings cat;
  OrbitCamera camera;
  AcornSettings acorn;
  double shelter_seconds = 2;

  void declare(SettingBinder& bind);
  bool has_stakes() const { return stakes.any() || cat.wariness > 0; }
};

}  // namespace tiptoe::azrael_sneak
