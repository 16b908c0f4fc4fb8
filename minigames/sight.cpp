#include "minigames/sight.hpp"

#include "minigames/settings/binder.hpp"

namespace tiptoe {

void SightSettings::declare(SettingBinder& bind) {
  bind.number("sight.full_angle_deg", full_angle_deg, {1, 360}, "degrees",
              "Width of a guard's cone, from edge to edge.");
  bind.number("sight.range", range, {0.1, 1000}, "blocks", "How far the cone reaches.");
  bind.number("sight.close_range", close_range, {0, 1000}, "blocks",
              "A player nearer than this is seen whatever the gaze and the cover.");
  bind.choice("sight.mode", mode, sight_mode_names,
              "With falloff, the meter fills more slowly far away and near the cone's edge.");
  bind.flag("sight.show_cone", show_cone, "Draw each guard's cone on the floor.");
  bind.number("guard.eye_height", eye_height, {0.1, 64}, "blocks", "Height of a guard's eye.");
  night.declare(bind);
}

}  // namespace tiptoe
