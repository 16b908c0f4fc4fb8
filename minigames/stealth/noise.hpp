#pragma once

#include <optional>
#include <string_view>

#include "minigames/pace.hpp"
#include "minigames/round_state.hpp"

namespace tiptoe {

struct NoiseSettings {
  double sprint_seconds = 1;
  double gap_seconds = 1;

  void declare(SettingBinder& bind);
};

/// Works out which noises one player's feet make, and keeps their noises a gap apart.
class Footsteps {
 public:
  Footsteps(const NoiseSettings& settings, Pace pace);

  /// Puts the feet somewhere without a sound.
  void place(const Body& body);
  /// Follows one step of movement, and gives the cause of the noise that it made, if any.
  std::optional<std::string_view> step(const World& world, const PlayerState& player);
  /// Whether a noise on this tick counts. If it does, the gap starts again.
  bool admit_noise(int tick);

 private:
  int ticks_per_sprint_noise_;
  int gap_ticks_;
  std::optional<BlockPos> underfoot_;
  int sprinted_ticks_ = 0;  // Kept between bursts, so tapping sprint is no quieter than holding it.
  int quiet_until_tick_ = 0;
};

}  // namespace tiptoe
