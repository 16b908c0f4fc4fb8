#pragma once

#include "minigames/minigame.hpp"

namespace tiptoe::editor {

/// The objectives that no walk from the spawn comes within reach of, even with every door open.
std::vector<MapProblem> objectives_out_of_reach(const Rules& rules);

}  // namespace tiptoe::editor
