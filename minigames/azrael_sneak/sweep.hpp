#pragma once

#include <optional>
#include <span>

#include "minigames/azrael_sneak/settings.hpp"
#include "minigames/random.hpp"

namespace tiptoe::azrael_sneak {

/// The cat's idle gaze: it drifts to a random heading, rests there, and picks another.
class Sweep {
 public:
  Sweep(const CatSettings& settings, std::span<const Arc> blocked_arcs, Pace pace)
      : settings_(settings), blocked_arcs_(blocked_arcs), pace_(pace) {}

  /// The gaze one tick on from `yaw_deg`.
  double advance(double yaw_deg, Random& random);
  /// Goes to this heading next, or to a fresh random one.
  void restart(std::optional<double> heading_deg = std::nullopt);

 private:
  bool blocked(double yaw_deg) const;
  double pick_heading(Random& random) const;
  double degrees_to_next_edge(double yaw_deg, double direction) const;
  double turn(double yaw_deg, double heading_deg) const;

  const CatSettings& settings_;
  std::span<const Arc> blocked_arcs_;
  Pace pace_;
  std::optional<double> heading_deg_;
  int pause_ticks_ = 0;
};

}  // namespace tiptoe::azrael_sneak
