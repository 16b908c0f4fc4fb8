#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"
#include "server/rounds/seat_bots/trek.hpp"

namespace tiptoe::bots {

/// Stands beside a block that it can pass for, and takes its look. When a noise has given it away
/// and no seeker is near, it may move house.
class Hider final : public SeatBot {
 public:
  Hider(const Role& role, std::shared_ptr<const NavGraph> graph, int seat, const RoundSetup& setup);

  SeatInput act(const RoundView& view) override;

 private:
  void pick_place(const RoundView& view, double within);
  bool should_move(const RoundState& state);
  double gap_to_seekers(const RoundState& state, Vec3 place) const;
  /// One of the role's disguises that stands next to the place, or air.
  BlockId company_at(const World& world, Vec3 place) const;

  const Role& role_;
  int seat_;
  Pace pace_;
  Random random_;
  Trek trek_;
  int exposed_ticks_;  // For which it has stood and not settled.
};

}  // namespace tiptoe::bots
