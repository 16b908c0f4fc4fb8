#include "server/tools/heatmap/legend.hpp"

#include "server/tools/heatmap/symbols.hpp"

namespace tiptoe::heatmap {
namespace {

constexpr int swatch_size = 22;
constexpr int legend_row_height = 30;
constexpr int scale_height = 200;
constexpr Pixel label_offset{swatch_size + 16, (swatch_size - Canvas::letter_height) / 2};

void draw_scale(Canvas& canvas, Pixel corner) {
  for (int y = 0; y < scale_height; ++y) {
    canvas.box(corner + Pixel(0, y), {swatch_size, 1}, scale_color(1 - y / (scale_height - 1.0)));
  }
  for (const int percent : {100, 50, 25, 10, 5, 1}) {
    const Pixel tick = corner + Pixel(0, (1 - scale_position(percent / 100.0)) * scale_height);
    canvas.box(tick + Pixel(swatch_size, 0), {8, 2}, ink);
    canvas.text(tick + Pixel(label_offset.x, -6), std::to_string(percent) + "%", ink);
  }
}

}  // namespace

void draw_legend(Canvas& canvas, Pixel corner, bool with_catches) {
  canvas.text(corner, "Share of time seen", ink);
  draw_scale(canvas, corner + Pixel(0, legend_row_height));

  Pixel row = corner + Pixel(0, scale_height + 6);
  // Writes a new row's label, and gives the middle of its swatch.
  const auto add_row = [&](std::string_view label) {
    row.y += legend_row_height;
    canvas.text(row + label_offset, label, ink);
    return row + swatch_size / 2;
  };
  const auto add_terrain = [&](std::string_view label, Terrain terrain, double share) {
    add_row(label);
    draw_terrain(canvas, row, Pixel(swatch_size), terrain, share_color(share));
  };
  add_terrain("Always hidden", Terrain::floor, 0);
  add_terrain("Solid cover", Terrain::cover, 0);
  add_terrain("Bush", Terrain::bush, 0);
  add_terrain("See-through wall", Terrain::barrier, 0);
  add_terrain("Creaky floor", Terrain::creaky, 0.04);
  add_terrain("Ledge", Terrain::floor, 0.04);
  canvas.box(row + Pixel(0, swatch_size / 2), {swatch_size, 2}, ledge_color);
  add_terrain("Out of reach", Terrain::out_of_reach, 0);

  draw_spawn(canvas, add_row("Spawn"));
  draw_objective(canvas, add_row("Objective"), 1);
  draw_guard(canvas, add_row("Guard"), -90);
  const Pixel patrol = add_row("Patrol");
  draw_patrol(canvas, {patrol - Pixel(8, 0), patrol + Pixel(8, 0)});
  if (with_catches) draw_catch(canvas, add_row("Player caught"));
}

}  // namespace tiptoe::heatmap
