#pragma once

#include <string>

#include "config/game.hpp"
#include "server/heatmap/exposure.hpp"

namespace tiptoe::heatmap {

/// A few lines: the whole map, the spawn and each objective.
std::string summarize(const config::Game& game, const Exposure& exposure);

}  // namespace tiptoe::heatmap
