#pragma once

#include <vector>

#include "minigames/minigame.hpp"

namespace tiptoe::heatmap {

struct Gaze {
  Vec3 position{};
  double yaw_deg = 0;
};

/// The guards who are watching at some moment, and the share of time that such moments take.
struct Moment {
  std::vector<Gaze> gazes;
  double share = 0;
};

/// Plays rounds with no player in them, so that nobody is noisy, followed or caught. The shares add
/// up to 1, and the result is the same on every run.
std::vector<Moment> sample_gazes(const Rules& rules);

}  // namespace tiptoe::heatmap
