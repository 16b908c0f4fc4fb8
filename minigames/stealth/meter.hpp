#pragma once

#include <cstdint>

#include "minigames/pace.hpp"

namespace tiptoe {

class SettingBinder;

struct MeterSettings {
  double fill_seconds = 3;
  double drain_seconds = 6;

  void declare(SettingBinder& bind);
};

/// How near a player is to being caught. It counts in whole points, of which a tick's rise and a
/// tick's fall are both exact numbers, so rounding never costs a tick.
class Meter {
 public:
  Meter(const MeterSettings& settings, Pace pace);

  void rise(double weight);
  void fall();
  void set(double share) {
    points_ = share >= 1 ? full_points_
                         : static_cast<std::int64_t>(share * static_cast<double>(full_points_));
  }
  void clear() { points_ = 0; }

  bool full() const { return points_ == full_points_; }
  double share() const { return static_cast<double>(points_) / static_cast<double>(full_points_); }

 private:
  std::int64_t rise_points_;
  std::int64_t fall_points_;
  std::int64_t full_points_;
  std::int64_t points_ = 0;
};

}  // namespace tiptoe
