#include "minigames/be_the_cat/settings.hpp"

namespace tiptoe::be_the_cat {

void CatSettings::declare(SettingBinder& bind) {
  constexpr Interval some_time{0.05, 3600};
  constexpr Interval any_time{0, 3600};
  bind.number("guard.turn_speed", turn_speed, {0.1, 3600}, "degrees/s",
              "How fast the cat turns his head against one sneaker.");
  bind.number("guard.haste_per_friend", haste_per_friend, {0, 10}, "",
              "Each further sneaker adds this share to that speed.");
  bind.number("guard.awake_seconds", awake_seconds, some_time, "seconds",
              "How long a rested cat can stay awake.");
  bind.number("guard.asleep_seconds", asleep_seconds, some_time, "seconds",
              "How long a worn-out cat sleeps.");
  bind.number("guard.shortest_nap_seconds", shortest_nap_seconds, any_time, "seconds",
              "A nap that he chooses lasts at least this long.");
  bind.number("guard.waking_seconds", waking_seconds, any_time, "seconds",
              "The sneakers' warning: how long he stretches before he can see.");
  bind.number("guard.head_start_seconds", head_start_seconds, any_time, "seconds",
              "How long he sleeps as the round begins.");
}

void RopeSettings::declare(SettingBinder& bind) {
  bind.integer("objective.count", count, {1, 1000}, "", "How many ropes one sneaker must untie.");
  bind.number("objective.per_friend", per_friend, {0, 1000}, "",
              "Each further sneaker adds this many, up to half of the map's ropes.");
  bind.integer("objective.open", open, {1, 1000}, "",
               "How many ropes one sneaker has to choose from at a time.");
  bind.number("objective.open_per_friend", open_per_friend, {0, 1000}, "",
              "Each further sneaker adds this many to choose from.");
}

Settings::Settings() {
  sight = {.full_angle_deg = 80, .close_range = 7, .show_cone = true};
  meter = {.fill_seconds = 1.5, .drain_seconds = 5};
  player.sprint_speed = 8;
  noise.sprint_seconds = 0.7;
  objective = {.hold_seconds = 3, .any_order = true, .opened_by_game = true};
  stakes.lives = 3;
  limit_seconds = 90;
}

void Settings::declare(SettingBinder& bind) {
  declare_common(bind);
  cat.declare(bind);
  ropes.declare(bind);
  camera.declare(bind);
  cat_camera.declare(bind);
  bind.integer("round.lives", stakes.lives, {0, 99}, "catches",
               "The cat wins at this many catches of one sneaker. 0 is no limit.");
  bind.number("round.lives_per_friend", lives_per_friend, {0, 99}, "catches",
              "Each further sneaker adds this many.");
  bind.number("player.shelter_seconds", shelter_seconds, {0, 600}, "seconds",
              "How long a caught player cannot be seen.");
}

}  // namespace tiptoe::be_the_cat
