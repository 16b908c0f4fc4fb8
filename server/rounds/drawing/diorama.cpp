#include "server/rounds/drawing/diorama.hpp"

#include <algorithm>
#include <limits>

#include "world/angle.hpp"

namespace tiptoe {

Color blended(Color from, Color to, double share) {
  Color mixed = 0;
  for (const int shift : {16, 8, 0}) {
    const double one = (from >> shift) & 0xff;
    const double other = (to >> shift) & 0xff;
    mixed |= static_cast<Color>(one + (other - one) * share) << shift;
  }
  return mixed;
}

Diorama::Diorama(Pixel size, Color background, const View& view)
    : canvas_(size, background),
      depths_(static_cast<std::size_t>(size.x) * size.y, std::numeric_limits<float>::max()),
      middle_(view.middle),
      ahead_(direction_of(view.yaw_deg)),
      pixels_per_block_(size.x / view.span) {}

Vec3 Diorama::on_screen(Vec3 way) const {
  const double away = way.x * ahead_.x + way.z * ahead_.z;
  const double right = way.z * ahead_.x - way.x * ahead_.z;
  return {right * pixels_per_block_,
          -(away * rise_of_depth + way.y * rise_of_height) * pixels_per_block_,
          away * rise_of_height - way.y * rise_of_depth};
}

Vec3 Diorama::place_of(Vec3 point) const {
  return on_screen(point - middle_) + Vec3(canvas_.size().x / 2.0, canvas_.size().y / 2.0, 0);
}

bool Diorama::shows(Vec3 point) const {
  const Vec3 at = place_of(point);
  const double margin = 2 * pixels_per_block_;
  return at.x > -margin && at.y > -margin && at.x < canvas_.size().x + margin &&
         at.y < canvas_.size().y + margin;
}

void Diorama::draw(const Box& box) {
  constexpr Color shade = 0x1c1838;
  const Vec3 front = direction_of(box.yaw_deg);
  const Vec3 along = front * box.size.z;
  const Vec3 across = Vec3(front.z, 0, -front.x) * box.size.x;
  const Vec3 up(0, box.size.y, 0);
  const Vec3 corner = box.base - (along + across) / 2.0;
  const auto is_away = [&](Vec3 way) { return on_screen(way).z > 0; };
  face(corner + up, across, along, box.top.value_or(box.side));
  face(is_away(along) ? corner : corner + along, across, up, blended(box.side, shade, 0.14));
  face(is_away(across) ? corner : corner + across, along, up, blended(box.side, shade, 0.32));
}

void Diorama::face(Vec3 corner, Vec3 across, Vec3 up, Color color) {
  const Vec3 from = place_of(corner);
  const Vec3 u = on_screen(across);
  const Vec3 v = on_screen(up);
  const double area = u.x * v.y - u.y * v.x;
  if (std::abs(area) < 1e-9) return;
  const Pixel size = canvas_.size();
  const auto pixels_between = [](double start, double one, double other, double count) {
    const double low = start + std::min(one, 0.0) + std::min(other, 0.0);
    const double high = start + std::max(one, 0.0) + std::max(other, 0.0);
    return std::pair(static_cast<int>(std::clamp(low, 0.0, count)),
                     static_cast<int>(std::clamp(high + 1, 0.0, count)));
  };
  const auto [left, right] = pixels_between(from.x, u.x, v.x, size.x);
  const auto [top, bottom] = pixels_between(from.y, u.y, v.y, size.y);
  // Neighbours overlap by a hair, so that rounding leaves no crack between them.
  constexpr double hair = 1e-6;
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const double dx = x + 0.5 - from.x;
      const double dy = y + 0.5 - from.y;
      const double of_u = (dx * v.y - dy * v.x) / area;
      const double of_v = (dy * u.x - dx * u.y) / area;
      if (of_u < -hair || of_u > 1 + hair || of_v < -hair || of_v > 1 + hair) continue;
      const auto depth = static_cast<float>(from.z + of_u * u.z + of_v * v.z);
      float& nearest = depths_[static_cast<std::size_t>(y) * size.x + x];
      if (depth >= nearest) continue;
      nearest = depth;
      canvas_.set({x, y}, color);
    }
  }
}

}  // namespace tiptoe
