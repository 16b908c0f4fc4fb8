#pragma once

#include "minigames/minigame.hpp"
#include "minigames/navigation/floor_plan.hpp"

namespace tiptoe::vault {

/// What is wrong with where guard `index` of a map stands and walks.
std::vector<MapProblem> patrol_problems(const FloorPlan& plan, BodySize size, const GuardPost& post,
                                        std::size_t index);

/// A guard's patrol, with corners added so that the way from each point to the next, and from the
/// last to the first, is straight and free. A guard with no patrol has his post as its one point.
std::vector<Vec3> patrol_route(const FloorPlan& plan, const GuardPost& post);

}  // namespace tiptoe::vault
