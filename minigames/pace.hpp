#pragma once

#include <algorithm>
#include <cmath>

namespace tiptoe {

/// Turns the seconds and speeds of settings into ticks, so that a game plays the same at any rate.
struct Pace {
  int tick_rate = 20;

  int ticks_in(double seconds) const { return static_cast<int>(std::lround(seconds * tick_rate)); }
  int at_least_one_tick(double seconds) const { return std::max(1, ticks_in(seconds)); }
  double per_tick(double per_second) const { return per_second / tick_rate; }
};

}  // namespace tiptoe
