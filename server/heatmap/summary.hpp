#pragma once

#include <string>

#include "server/heatmap/exposure.hpp"

namespace tiptoe::heatmap {

/// A few lines: the whole map, the spawn and each objective.
std::string summarize(const Rules& rules, const Exposure& exposure);

}  // namespace tiptoe::heatmap
