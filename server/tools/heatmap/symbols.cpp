#include "server/tools/heatmap/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "world/angle.hpp"

namespace tiptoe::heatmap {
namespace {

constexpr Color chalk = 0xffffff;
constexpr Color never_seen = 0x0b1030;

Color terrain_color(Terrain terrain, Pixel at, Color floor) {
  switch (terrain) {
    case Terrain::floor:
      return floor;
    case Terrain::creaky:
      return at.x % 4 < 2 && at.y % 4 < 2 ? 0xffb070 : floor;
    case Terrain::bush:
      return (at.x + at.y) % 5 < 2 ? 0xb4f0c8 : floor;
    case Terrain::cover:
      return 0x85858c;
    case Terrain::barrier:
      return at.x % 3 == 0 || at.y % 3 == 0 ? 0x85858c : chalk;
    case Terrain::out_of_reach:
      break;
  }
  return 0xdedcd6;
}

void draw_label(Canvas& canvas, Pixel centre, const std::string& label, Color color) {
  const Pixel size(Canvas::width_of(label), Canvas::letter_height);
  canvas.text(centre - size / 2, label, color);
}

}  // namespace

double scale_position(double share) { return std::sqrt(std::clamp(share, 0.0, 1.0)); }

Color scale_color(double position) {
  constexpr auto stops =
      std::to_array<Color>({0x1e3282, 0x1f6fae, 0x6f9f9a, 0xd8b956, 0xfbe24c, 0xfffbd0});
  const double along = position * (stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  Color color = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel =
        std::lerp((stops[stop] >> shift) & 0xff, (stops[stop + 1] >> shift) & 0xff,
                  along - static_cast<double>(stop));
    color |= static_cast<Color>(channel) << shift;
  }
  return color;
}

Color share_color(double share) {
  return share == 0 ? never_seen : scale_color(scale_position(share));
}

void draw_terrain(Canvas& canvas, Pixel corner, Pixel size, Terrain terrain, Color floor) {
  for (int y = corner.y; y < corner.y + size.y; ++y) {
    for (int x = corner.x; x < corner.x + size.x; ++x) {
      canvas.set({x, y}, terrain_color(terrain, {x, y}, floor));
    }
  }
}

void draw_patrol(Canvas& canvas, const std::vector<Pixel>& points) {
  for (const auto& [radius, color] : {std::pair(2, ink), std::pair(1, chalk)}) {
    for (std::size_t index = 0; index < points.size(); ++index) {
      canvas.line(points[index], points[(index + 1) % points.size()], radius, color);
      canvas.disc(points[index], radius + 3, color);
    }
  }
}

void draw_guard(Canvas& canvas, Pixel centre, double yaw_deg) {
  const Vec3 gaze = direction_of(yaw_deg) * 17.0;
  canvas.line(centre, centre + Pixel(gaze.x, gaze.z), 3, chalk);
  canvas.disc(centre, 12, chalk);
  canvas.line(centre, centre + Pixel(gaze.x, gaze.z), 1, ink);
  canvas.disc(centre, 10, ink);
  draw_label(canvas, centre, "G", chalk);
}

void draw_spawn(Canvas& canvas, Pixel centre) {
  canvas.box(centre - 11, Pixel(22), ink);
  canvas.box(centre - 9, Pixel(18), chalk);
  draw_label(canvas, centre, "S", ink);
}

void draw_objective(Canvas& canvas, Pixel centre, int number) {
  const int radius = number < 10 ? 10 : 14;
  canvas.disc(centre, radius + 2, ink);
  canvas.disc(centre, radius, chalk);
  draw_label(canvas, centre, std::to_string(number), ink);
}

void draw_catch(Canvas& canvas, Pixel centre) {
  for (const auto& [radius, color] : {std::pair(2, chalk), std::pair(1, Color{0xc4161c})}) {
    canvas.line(centre - 4, centre + 4, radius, color);
    canvas.line(centre + Pixel(-4, 4), centre + Pixel(4, -4), radius, color);
  }
}

}  // namespace tiptoe::heatmap
