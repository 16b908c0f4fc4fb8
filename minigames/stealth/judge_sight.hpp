#pragma once

#include "minigames/round_state.hpp"

namespace tiptoe {

/// The height over a player's feet that a guard must see.
inline double chest_height_of(const PlayerSettings& body, const PlayerState& player) {
  return player.gait == Gait::crouch ? body.crouch_chest_height : body.chest_height;
}

/// Close range, then the dark and the cone, then the line from eye to chest. The client has a port
/// of this, to draw the cone. The rule is never `not_watching` or `sheltered`.
SightVerdict judge_sight(const World& world, const SightSettings& sight, Vec3 guard,
                         double gaze_deg, Vec3 player, double chest_height);

}  // namespace tiptoe
