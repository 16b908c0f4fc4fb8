#include "server/tools/heatmap/canvas.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

#include <algorithm>

#include "server/tools/heatmap/pixel_font.hpp"

namespace tiptoe::heatmap {

Canvas::Canvas(Pixel size, Color background) : size_(size), rgb_(3 * size.x * size.y) {
  box({}, size, background);
}

Color Canvas::color_at(Pixel at) const {
  const std::uint8_t* rgb = &rgb_[3 * (at.y * size_.x + at.x)];
  return (rgb[0] << 16) | (rgb[1] << 8) | rgb[2];
}

void Canvas::set(Pixel at, Color color) {
  if (at.x < 0 || at.y < 0 || at.x >= size_.x || at.y >= size_.y) return;
  std::uint8_t* rgb = &rgb_[3 * (at.y * size_.x + at.x)];
  for (const int shift : {16, 8, 0}) *rgb++ = static_cast<std::uint8_t>(color >> shift);
}

void Canvas::box(Pixel corner, Pixel size, Color color) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) set(corner + Pixel(x, y), color);
  }
}

void Canvas::disc(Pixel centre, int radius, Color color) {
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      if (x * x + y * y <= radius * (radius + 1)) set(centre + Pixel(x, y), color);
    }
  }
}

void Canvas::line(Pixel from, Pixel to, int radius, Color color) {
  const glm::dvec2 way = to - from;
  const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
  for (int step = 0; step <= steps; ++step) {
    disc(from + Pixel(way * (static_cast<double>(step) / steps)), radius, color);
  }
}

void Canvas::text(Pixel corner, std::string_view words, Color color) {
  constexpr int dot_size = letter_height / glyph_rows;
  for (const char letter : words) {
    for (int row = 0; row < glyph_rows; ++row) {
      for (int column = 0; column < glyph_columns; ++column) {
        if (!glyph_has_dot(letter, column, row)) continue;
        box(corner + dot_size * Pixel(column, row), Pixel(dot_size), color);
      }
    }
    corner.x += letter_width;
  }
}

std::string Canvas::to_png() const {
  std::string png;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, size_.x, size_.y, 3, rgb_.data(), 3 * size_.x) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace tiptoe::heatmap
