#pragma once

#include <span>

#include "server/rounds/drawing/canvas.hpp"
#include "server/tools/heatmap/exposure.hpp"
#include "server/tools/heatmap/symbols.hpp"

namespace tiptoe::heatmap {

/// Where the map lies in the picture. It is seen from above: x grows to the right, and z downward.
struct MapFrame {
  explicit MapFrame(const BlockBox& map_bounds);

  Pixel pixel_of(Vec3 point) const;
  Pixel size() const { return Pixel(bounds.size().x, bounds.size().z) * pixels_per_block; }

  BlockBox bounds;
  int pixels_per_block;
  Pixel corner;
};

Terrain terrain_at(const Rules& rules, const Exposure& exposure, int x, int z);

Canvas draw_heatmap(std::string_view title, const Rules& rules, const Exposure& exposure,
                    std::span<const Vec3> catches);

}  // namespace tiptoe::heatmap
