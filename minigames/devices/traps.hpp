#pragma once

#include "minigames/minigame.hpp"

namespace tiptoe {

/// What lets a level load and yet strands its players: a door that nothing opens, a switch that
/// they cannot get to, and an edge that they can fall from for good. It walks the whole map, so
/// only `tiptoe check` asks.
std::vector<MapProblem> find_traps(const Rules& rules);

}  // namespace tiptoe
