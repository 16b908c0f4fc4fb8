#pragma once

#include "minigames/sight.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// Close range, then the dark and the cone, then the line from eye to chest. The client has a port
/// of this, to draw the cone. The rule is never `not_watching` or `sheltered`.
SightVerdict judge_sight(const World& world, const SightSettings& sight, Vec3 guard,
                         double gaze_deg, Vec3 player, double chest_height);

}  // namespace tiptoe
