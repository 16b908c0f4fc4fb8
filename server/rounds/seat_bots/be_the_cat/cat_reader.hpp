#pragma once

#include "minigames/be_the_cat/settings.hpp"

namespace tiptoe::bots {

/// What a sneaker makes of the cat at one moment.
struct Threat {
  double yaw_deg = 0;
  double half_cone_deg = 0;
  double turn_speed = 1;
  double blind_seconds = 0;  ///< For how long he will surely, or very likely, see nothing.
  double stare_seconds = 0;  ///< For how much longer he is trusted to look where he does.
  bool never_stops = false;  ///< He has long been turning, whomever he saw.
  int spin = 0;              ///< 1 or -1 if he only goes round and round, and else 0.

  double degrees_outside_cone(double bearing_deg) const;
  /// Until he could see a place, if he made for it as fast as his habits let one expect.
  /// `bearable_seconds` is how long a look would do no harm.
  double seconds_until_seen(double bearing_deg, double bearable_seconds) const;
};

/// Watches the cat as a player does who knows the rules' numbers, and learns his habits: one who
/// has long slept, stared, swept or spun will likely go on.
class CatReader {
 public:
  CatReader(const be_the_cat::Settings& settings, Pace pace) : settings_(settings), pace_(pace) {}

  /// Call it once a tick.
  Threat read(const RoundState& state);

 private:
  double blind_seconds(const GuardState& cat, int tick) const;
  void follow_gaze(const GuardState& cat);

  const be_the_cat::Settings& settings_;
  Pace pace_;
  GuardPose pose_ = GuardPose::calm;
  int pose_since_tick_ = 0;
  double yaw_deg_ = 0;
  double stare_yaw_deg_ = 0;
  int stare_ticks_ = 0;
  double swept_deg_ = 0;  // With no stop.
  double spun_deg_ = 0;   // And one way.
};

}  // namespace tiptoe::bots
