#pragma once

#include "server/rounds/drawing/canvas.hpp"

// How each thing looks, on the map and in the legend alike. Nothing is told apart by hue alone: the
// scale grows steadily lighter, and the rest have patterns or shapes of their own.
namespace tiptoe::heatmap {

inline constexpr Color paper = 0xf6f4ef;
inline constexpr Color ink = 0x16161c;
inline constexpr Color ledge_color = 0xc9c9cf;

/// Where a share of time lies along the scale, from 0 to 1. Small shares get most of the room.
double scale_position(double share);
Color scale_color(double position);
/// "Never" has a colour apart from the scale.
Color share_color(double share);

enum class Terrain : std::uint8_t { floor, creaky, bush, cover, barrier, out_of_reach };

/// Fills a box with a terrain's pattern, which runs on unbroken from one box into the next.
void draw_terrain(Canvas& canvas, Pixel corner, Pixel size, Terrain terrain, Color floor);

void draw_patrol(Canvas& canvas, const std::vector<Pixel>& points);
void draw_guard(Canvas& canvas, Pixel centre, double yaw_deg);
void draw_spawn(Canvas& canvas, Pixel centre);
void draw_objective(Canvas& canvas, Pixel centre, int number);
void draw_catch(Canvas& canvas, Pixel centre);

}  // namespace tiptoe::heatmap
