#include "minigames/stealth/stakes.hpp"

#include "minigames/settings/binder.hpp"

namespace tiptoe {

void StakesSettings::declare(SettingBinder& bind) {
  bind.integer("round.lives", lives, {0, 99}, "catches",
               "The party loses the round at this many catches. 0 is no limit.");
  bind.number("round.catch_price_seconds", catch_price_seconds, {0, 3600}, "seconds",
              "What each catch adds to the time, to make the score.");
  bind.number("round.par_seconds", par_seconds, {0, 86400}, "seconds",
              "The score that earns the third star. 0 gives no stars.");
  bind.number("player.cage_seconds", cage_seconds, {0, 600}, "seconds",
              "How long a caught player waits in the cage, unless a friend opens it.");
}

void pay_for_catch(const StakesSettings& settings, Pace pace, int seat, RoundState& state) {
  if (!state.stakes) return;
  Stakes& stakes = *state.stakes;
  ++stakes.catches;
  stakes.price_seconds += settings.catch_price_seconds;
  if (stakes.lives_left > 0) --stakes.lives_left;
  if (settings.cage_seconds > 0) {
    stakes.caged.push_back({seat, state.tick + pace.ticks_in(settings.cage_seconds)});
  }
}

}  // namespace tiptoe
