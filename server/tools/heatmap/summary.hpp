#pragma once

#include <string>

#include "config/game/game.hpp"
#include "server/tools/heatmap/exposure.hpp"

namespace tiptoe::heatmap {

/// A few lines: the whole map, the spawn and each objective.
std::string summarize(const config::Game& game, const Exposure& exposure);

}  // namespace tiptoe::heatmap
