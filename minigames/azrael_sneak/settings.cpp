#include "minigames/azrael_sneak/settings.hpp"

namespace tiptoe::azrael_sneak {

void CatSettings::declare(SettingBinder& bind) {
  constexpr Interval any_time{0, 86400};
  constexpr Interval turning{0.1, 3600};
  bind.interval("guard.asleep_seconds", asleep_seconds, any_time, "seconds",
                "How long the cat sleeps.");
  bind.number("guard.waking_seconds", waking_seconds, any_time, "seconds",
              "The players' warning: how long he stretches before he can see.");
  bind.interval("guard.awake_seconds", awake_seconds, any_time, "seconds",
                "How long he stays awake, unless he sees or hears somebody.");
  bind.number("guard.sweep_speed", sweep_speed, turning, "degrees/s", "How fast his gaze drifts.");
  bind.number("guard.arc_speed", arc_speed, turning, "degrees/s",
              "How fast it crosses an arc that the map marks as blocked.");
  bind.interval("guard.pause_seconds", pause_seconds, any_time, "seconds",
                "How long it rests at each heading.");
  bind.number("guard.follow_speed", follow_speed, {0, 3600}, "degrees/s",
              "How fast it follows a player whom he has noticed. 0 turns following off.");
  bind.number("guard.follow_meter", follow_meter, {0, 1}, "",
              "He notices a player in view whose meter is over this share.");
  bind.integer("guard.noises_to_rouse", noises_to_rouse, {1, 100}, "noises",
               "How many noises wake him and turn his head.");
  bind.interval("guard.noise_turn_speed", noise_turn_speed, turning, "degrees/s",
                "How fast he turns toward a noise.");
  bind.interval("guard.aim_off_deg", aim_off_deg, {0, 90}, "degrees",
                "How far short of the noise he stops.");
  bind.number("guard.stare_seconds", stare_seconds, any_time, "seconds",
              "How long he stares there: the time to get away.");
  bind.interval("guard.sweep_past_deg", sweep_past_deg, {0, 89}, "degrees",
                "How far beyond the noise his sweep then goes.");
  bind.added_later([&] {
    bind.number("guard.wariness", wariness, {0, 10}, "",
                "Each catch shortens his naps and quickens his sweep: at 0.5, two make him twice "
                "as quick.");
    bind.number("guard.linger_seconds", linger_seconds, {0, 600}, "seconds",
                "How long he stares where he last noticed a player.");
    bind.number("guard.ignore_radius", ignore_radius, {0, 1000}, "blocks",
                "He ignores footsteps this near the spawn, or near a noise that has roused him.");
  });
}

CatSettings CatSettings::hastened(double factor) const {
  CatSettings wary = *this;
  wary.asleep_seconds = {asleep_seconds.min / factor, asleep_seconds.max / factor};
  wary.sweep_speed *= factor;
  return wary;
}

void Settings::declare(SettingBinder& bind) {
  declare_common(bind);
  cat.declare(bind);
  camera.declare(bind);
  bind.number("player.shelter_seconds", shelter_seconds, {0, 600}, "seconds",
              "How long a caught player cannot be seen.");
  bind.added_later([&] {
    stakes.declare(bind);
    acorn.declare(bind);
  });
}

}  // namespace tiptoe::azrael_sneak
