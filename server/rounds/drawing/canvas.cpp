#include "server/rounds/drawing/canvas.hpp"

#include <zlib.h>

#include <cstdlib>

namespace {

// It packs a picture into three fifths of what stb's own packer does. stb frees the result.
unsigned char* pack_with_zlib(const unsigned char* bytes, int count, int* packed_count, int level) {
  uLongf room = compressBound(count);
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed == nullptr || compress2(packed, &room, bytes, count, level) != Z_OK) {
    std::free(packed);
    return nullptr;
  }
  *packed_count = static_cast<int>(room);
  return packed;
}

}  // namespace

#define STBIW_ZLIB_COMPRESS pack_with_zlib
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_easy_font.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>

#include "config/json/encoding.hpp"

namespace tiptoe {
namespace {

constexpr int pixels_per_dot = 2;

/// As stb_easy_font writes it.
struct FontVertex {
  float x, y, z;
  std::uint32_t color;
};

// The font looks a character up without checking that it has it.
std::string in_font(std::string_view words) {
  std::string kept;
  while (!words.empty()) {
    const char first = config::take_character(words).front();
    kept += first >= ' ' && first <= '~' ? first : '?';
  }
  return kept;
}

}  // namespace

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

int Canvas::width_of(std::string_view words) {
  constexpr int last_gap_dots = 2;
  return pixels_per_dot * std::max(0, stb_easy_font_width(in_font(words).data()) - last_gap_dots);
}

void Canvas::text(Pixel corner, std::string_view words, Color color) {
  constexpr std::size_t most_strokes_in_a_letter = 16;
  std::vector<std::array<FontVertex, 4>> strokes(words.size() * most_strokes_in_a_letter);
  strokes.resize(stb_easy_font_print(0, 0, in_font(words).data(), nullptr, strokes.data(),
                                     static_cast<int>(strokes.size() * sizeof strokes[0])));
  for (const auto& stroke : strokes) {
    const Pixel from(stroke[0].x, stroke[0].y);
    const Pixel to(stroke[2].x, stroke[2].y);
    box(corner + pixels_per_dot * from, pixels_per_dot * (to - from), color);
  }
}

std::string Canvas::to_png() const {
  // Flat colours pack best unfiltered.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, size_.x, size_.y, 3, rgb_.data(), 3 * size_.x) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace tiptoe
