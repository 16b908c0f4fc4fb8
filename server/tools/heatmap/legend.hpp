#pragma once

#include "server/rounds/drawing/canvas.hpp"

namespace tiptoe::heatmap {

inline constexpr Pixel legend_size{266, 610};

void draw_legend(Canvas& canvas, Pixel corner, bool with_catches);

}  // namespace tiptoe::heatmap
