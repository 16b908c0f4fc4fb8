#pragma once

#include "minigames/pace.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/walker.hpp"

namespace tiptoe::bots {

/// A walk among blocks that the map does not have. It jumps at whatever stops it, and steps aside
/// from what it cannot jump.
class Trek {
 public:
  Trek(std::shared_ptr<const NavGraph> graph, double speed, Pace pace, std::uint64_t seed);

  void go_to(Vec3 goal);
  void stop();
  bool is_under_way() const { return goal_.has_value(); }
  /// Call it once a tick.
  Input step(const Body& body);

  /// Any place that can be walked to.
  Vec3 random_place();

 private:
  Walker walker_;
  double stride_;
  Pace pace_;
  Random random_;
  std::optional<Vec3> goal_;
  bool needs_way_ = false;
  Vec3 last_feet_{};
  int stuck_ticks_ = 0;
  int aside_ticks_ = 0;
  Input aside_{};
};

}  // namespace tiptoe::bots
