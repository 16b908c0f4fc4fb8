#include "server/tools/heatmap/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/tools/heatmap/legend.hpp"

namespace tiptoe::heatmap {
namespace {

constexpr int picture_margin = 24;
constexpr int wanted_map_pixels = 900;

void draw_columns(Canvas& canvas, const MapFrame& frame, const Rules& rules,
                  const Exposure& exposure) {
  const int side = frame.pixels_per_block;
  exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
    const Pixel corner = frame.pixel_of({x, 0, z});
    draw_terrain(canvas, corner, Pixel(side), terrain_at(rules, exposure, x, z),
                 share_color(exposure.shares.at(x, z)));

    const auto ledge_toward = [&](int other_x, int other_z) {
      if (!feet || !exposure.places.contains(other_x, other_z)) return false;
      const std::optional<Vec3>& other = exposure.places.at(other_x, other_z);
      return other && std::abs(other->y - feet->y) > rules.stage().player.step_height + 0.01;
    };
    const int thickness = std::min(2, side / 3);
    if (ledge_toward(x - 1, z)) canvas.box(corner, {thickness, side}, ledge_color);
    if (ledge_toward(x, z - 1)) canvas.box(corner, {side, thickness}, ledge_color);
  });
}

/// Coordinates along the top and the left, so that a place can be found in the map's file.
void draw_rulers(Canvas& canvas, const MapFrame& frame) {
  constexpr int least_gap_pixels = 90;
  int step = 10;
  while (step * frame.pixels_per_block < least_gap_pixels) step *= 2;

  for (int x = frame.bounds.min.x; x <= frame.bounds.max.x; ++x) {
    if (x % step != 0) continue;
    const Pixel tick = frame.pixel_of({x, 0, frame.bounds.min.z});
    const std::string label = x == 0 ? "x 0" : std::to_string(x);
    canvas.box(tick - Pixel(1, 6), {2, 6}, ink);
    canvas.text(tick - Pixel(Canvas::width_of(label) / 2, 24), label, ink);
  }
  for (int z = frame.bounds.min.z; z <= frame.bounds.max.z; ++z) {
    if (z % step != 0) continue;
    const Pixel tick = frame.pixel_of({frame.bounds.min.x, 0, z});
    const std::string label = z == 0 ? "z 0" : std::to_string(z);
    canvas.box(tick - Pixel(6, 1), {6, 2}, ink);
    canvas.text(tick - Pixel(Canvas::width_of(label) + 8, Canvas::letter_height / 2), label, ink);
  }
}

void draw_marks(Canvas& canvas, const MapFrame& frame, const Rules& rules, const Exposure& exposure,
                std::span<const Vec3> catches) {
  const Map& map = rules.map();
  const auto is_shown = [&](Vec3 place) {
    return is_on_floor(place, exposure.floor_y, rules.stage().player);
  };
  for (const GuardPost& guard : map.guards) {
    std::vector<Pixel> points;
    for (const Vec3 point : guard.patrol) {
      if (is_shown(point)) points.push_back(frame.pixel_of(point));
    }
    draw_patrol(canvas, points);
  }
  for (const Vec3 place : catches) {
    if (is_shown(place)) draw_catch(canvas, frame.pixel_of(place));
  }
  for (const GuardPost& guard : map.guards) {
    if (is_shown(guard.position)) draw_guard(canvas, frame.pixel_of(guard.position), guard.yaw_deg);
  }
  for (int index = 0; index < std::ssize(map.objectives); ++index) {
    const Vec3 position = map.objectives[index].position;
    if (is_shown(position)) draw_objective(canvas, frame.pixel_of(position), index + 1);
  }
  if (is_shown(map.spawn)) draw_spawn(canvas, frame.pixel_of(map.spawn));
}

}  // namespace

MapFrame::MapFrame(const BlockBox& map_bounds)
    : bounds(map_bounds),
      pixels_per_block(
          std::clamp(wanted_map_pixels / std::max(bounds.size().x, bounds.size().z), 1, 16)) {
  const int label_width =
      std::max({Canvas::width_of(std::to_string(bounds.min.z)),
                Canvas::width_of(std::to_string(bounds.max.z)), Canvas::width_of("z 0")});
  corner = {picture_margin + label_width, picture_margin + 56};
}

Pixel MapFrame::pixel_of(Vec3 point) const {
  const Vec3 scaled = (point - Vec3(bounds.min)) * static_cast<double>(pixels_per_block);
  return corner + Pixel(scaled.x, scaled.z);
}

Terrain terrain_at(const Rules& rules, const Exposure& exposure, int x, int z) {
  const World& world = rules.map().world;
  const double chest_height = rules.stage().player.chest_height;
  if (const std::optional<Vec3>& feet = exposure.places.at(x, z)) {
    if (world.type_at(block_under(*feet)).creaks) return Terrain::creaky;
    const BlockPos middle = block_containing(raised(*feet, 0.51));
    const bool in_bush = world.type_at(middle).stops_sight && !world.type_at(middle).stops_movement;
    return in_bush ? Terrain::bush : Terrain::floor;
  }

  // With no floor of its own to go by, a column is judged at the chosen level, or the spawn's.
  const double floor_y = exposure.floor_y.value_or(rules.map().spawn.y);
  Terrain terrain = Terrain::out_of_reach;
  for (int y = floor_to_int(floor_y); y <= floor_to_int(floor_y + chest_height); ++y) {
    if (world.stops_sight({x, y, z})) return Terrain::cover;
    if (world.solid_height({x, y, z}) > 0) terrain = Terrain::barrier;
  }
  return terrain;
}

Canvas draw_heatmap(std::string_view title, const Rules& rules, const Exposure& exposure,
                    std::span<const Vec3> catches) {
  const MapFrame frame(rules.map().world.bounds());
  const Pixel legend_corner = frame.corner + Pixel(frame.size().x + picture_margin, 0);
  const int height = std::max(frame.size().y, legend_size.y);
  Canvas canvas(legend_corner + Pixel(legend_size.x, height + picture_margin), paper);

  const char* posture = exposure.crouching ? ": a crouching player" : ": a standing player";
  const std::string floor = exposure.floor_y ? fmt::format(" at y = {}", *exposure.floor_y) : "";
  canvas.text({frame.corner.x, picture_margin}, std::string(title) + posture + floor, ink);
  draw_columns(canvas, frame, rules, exposure);
  draw_rulers(canvas, frame);
  draw_marks(canvas, frame, rules, exposure, catches);
  draw_legend(canvas, legend_corner, !catches.empty());
  return canvas;
}

}  // namespace tiptoe::heatmap
