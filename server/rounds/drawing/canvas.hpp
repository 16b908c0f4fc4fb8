#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace tiptoe {

using Pixel = glm::ivec2;     ///< From the top left.
using Color = std::uint32_t;  ///< 0xRRGGBB.

/// A picture to draw on. Whatever falls outside it is left out.
class Canvas {
 public:
  static constexpr int letter_height = 14;  ///< Of a capital.

  static int width_of(std::string_view words);

  Canvas(Pixel size, Color background);

  Pixel size() const { return size_; }
  Color color_at(Pixel at) const;

  void set(Pixel at, Color color);
  void box(Pixel corner, Pixel size, Color color);
  void disc(Pixel centre, int radius, Color color);
  void line(Pixel from, Pixel to, int radius, Color color);
  /// One line. A character that is not printable ASCII is drawn as a question mark.
  void text(Pixel corner, std::string_view words, Color color);

  std::string to_png() const;

 private:
  Pixel size_;
  std::vector<std::uint8_t> rgb_;
};

}  // namespace tiptoe
