#include "minigames/vault/settings.hpp"

namespace tiptoe::vault {

void WatchmanSettings::declare(SettingBinder& bind) {
  bind.number("guard.width", size.width, {0.1, 32}, "blocks", "Width of a guard's body.");
  bind.number("guard.height", size.height, {0.1, 64}, "blocks", "Height of a guard's body.");
  bind.number("guard.walk_speed", walk_speed, {0.1, 200}, "blocks/s",
              "His speed on patrol and in a search.");
  bind.number("guard.chase_speed", chase_speed, {0.1, 200}, "blocks/s", "His speed in a chase.");
  bind.number("guard.catch_distance", catch_distance, {0.1, 100}, "blocks",
              "A player at his height and nearer than this in the x/z plane is out, seen or not.");
  bind.number("guard.give_up_seconds", give_up_seconds, {0, 600}, "seconds",
              "How long a chase goes on without sight of the player.");
  bind.number("guard.look_round_seconds", look_round_seconds, {0.1, 600}, "seconds",
              "How long he takes to look all round at the end of a search.");
  bind.integer("guard.path_nodes_per_tick", path_nodes_per_tick, {1, 100'000}, "nodes",
               "The most work that one guard's path search does in a tick.");
  bind.integer("guard.path_node_limit", path_node_limit, {100, 1'000'000}, "nodes",
               "After this much work he settles for the nearest place found.");
  bind.added_later([&] {
    bind.number("guard.step_height", step_height, {0, 32}, "blocks",
                "The highest step that he takes, up or down. At 0 he keeps to one level floor.");
    bind.choice("guard.outfit", outfit, outfit_names, "What he wears.");
  });
}

Settings::Settings() {
  sight = {
      .full_angle_deg = 70, .range = 60, .close_range = 0, .show_cone = true, .eye_height = 10};
  meter = {.fill_seconds = 0.5, .drain_seconds = 2};
  player = {.width = 6,
            .height = 12,
            .chest_height = 10,
            .crouch_chest_height = 6,
            .head_height = 11,
            .walk_speed = 25,
            .sprint_speed = 0,
            .crouch_speed = 0,
            .jump_height = 0,
            .step_height = 0,
            .gravity = 98,
            .max_fall_speed = 500};
  objective = {.reach = 10.9, .hold_seconds = 0, .through_walls = true};
}

void Settings::declare(SettingBinder& bind) {
  declare_common(bind);
  watchman.declare(bind);
  camera.declare(bind);
  bind.added_later([&] {
    stakes.declare(bind);
    bind.number("player.shelter_seconds", shelter_seconds, {0, 600}, "seconds",
                "With stakes, how long a caught player cannot be seen or touched.");
  });
}

}  // namespace tiptoe::vault
