#pragma once

#include "minigames/audience/audience.hpp"
#include "minigames/script/disguise.hpp"
#include "minigames/script/script_rules.hpp"
#include "minigames/stealth/director.hpp"

namespace tiptoe::script {

/// The work of a script's roles in each tick, so that the script has none: disguises, cameras, and
/// what each role is told. Without roles it does nothing.
class RolePlay {
 public:
  RolePlay(const ScriptRules& rules, Director& round, int seats);

  // In this order.
  void settle_disguises();
  void aim_cameras();
  void tell_audiences();

  /// Nothing for a role that knows all.
  std::optional<RoundView> view(int role) const;
  double aim_range(int seat) const;

  SeatSet blindfolded;  ///< They add nothing to what their role knows.

 private:
  const ScriptRules& rules_;
  std::span<const RoleSheet> sheets_;
  Director& round_;
  std::vector<Disguise> disguises_;                 // By seat.
  std::vector<std::optional<Audience>> audiences_;  // By role.
  std::vector<int> cuts_;                 // By role. It changes when a camera is added or jumps.
  std::vector<CameraDirective> cameras_;  // By seat: the role's, whatever the script sets.
  std::vector<Lookout> lookouts_;         // Kept for its memory.
  double top_speed_of_roles_ = 0;
};

}  // namespace tiptoe::script
