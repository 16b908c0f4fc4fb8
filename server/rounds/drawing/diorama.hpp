#pragma once

#include <optional>

#include "server/rounds/drawing/canvas.hpp"
#include "world/geometry.hpp"

namespace tiptoe {

Color blended(Color from, Color to, double share);

/// Draws upright boxes as seen from above and far away, in any order.
class Diorama {
 public:
  struct View {
    Vec3 middle{};       ///< Of the picture.
    double yaw_deg = 0;  ///< Which way is up the picture.
    double span = 1;     ///< Blocks across its width.
  };
  struct Box {
    Vec3 base{};  ///< The middle of its underside.
    Vec3 size{1};
    Color side = 0;
    std::optional<Color> top{};
    double yaw_deg = 0;
  };

  /// How far up the picture a step away, and a step up, lead.
  static constexpr double rise_of_depth = 0.6;
  static constexpr double rise_of_height = 0.8;

  Diorama(Pixel size, Color background, const View& view);

  /// Whether a block there would reach into the picture.
  bool shows(Vec3 point) const;
  void draw(const Box& box);
  double pixels_per_block() const { return pixels_per_block_; }
  const Canvas& canvas() const { return canvas_; }

 private:
  /// Pixels from the left and the top, and blocks from the eye.
  Vec3 on_screen(Vec3 way) const;
  Vec3 place_of(Vec3 point) const;
  void face(Vec3 corner, Vec3 across, Vec3 up, Color color);

  Canvas canvas_;
  std::vector<float> depths_;
  Vec3 middle_;
  Vec3 ahead_;
  double pixels_per_block_;
};

}  // namespace tiptoe
