#pragma once

#include "minigames/pace.hpp"
#include "minigames/round_state.hpp"

namespace tiptoe {

/// What a catch costs. With the defaults, nothing.
struct StakesSettings {
  int lives = 0;
  double catch_price_seconds = 0;
  double par_seconds = 0;
  double cage_seconds = 0;

  void declare(SettingBinder& bind);
  bool any() const {
    return lives > 0 || catch_price_seconds > 0 || par_seconds > 0 || cage_seconds > 0;
  }
};

/// Takes a life, adds to the score and cages the player, as far as the settings say.
void pay_for_catch(const StakesSettings& settings, Pace pace, int seat, RoundState& state);

}  // namespace tiptoe
