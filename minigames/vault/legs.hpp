#pragma once

#include "minigames/round_state.hpp"

namespace tiptoe::vault {

/// How many more climbing guards of a round may search on this tick. The others stand and wait.
struct SearchTurns {
  int left = 8;
};

/// What takes a guard toward a goal: straight where the way is free, and else along a path that is
/// searched a little on each tick.
class Legs {
 public:
  enum class Progress : std::uint8_t { walking, arrived, no_way };

  virtual ~Legs() = default;

  /// One tick's walk to within `reach` of `goal`, which may move between ticks. With `no_way` he is
  /// as near as he can get.
  virtual Progress walk(GuardState& body, Vec3 goal, double reach, double stride) = 0;
};

}  // namespace tiptoe::vault
