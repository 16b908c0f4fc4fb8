#include "world/collision.hpp"

#include <algorithm>
#include <optional>

namespace tiptoe {
namespace {

// An overlap thinner than this is only touching. It absorbs the rounding of `wall - width / 2`.
constexpr double skin = 1e-7;

struct BodyBox {
  Vec3 low;
  Vec3 high;

  BodyBox(BodySize size, Vec3 feet)
      : low(feet.x - size.width / 2, feet.y, feet.z - size.width / 2),
        high(feet.x + size.width / 2, feet.y + size.height, feet.z + size.width / 2) {}

  BlockBox cells() const { return {block_containing(low + skin), block_containing(high - skin)}; }
};

// A world at twice its size, where each eighth of a block is a whole one. Doubling rounds nothing.
struct DoubledWorld {
  const World& world;

  BlockBox bounds() const { return {world.bounds().min * 2, world.bounds().max * 2 + 1}; }
  double solid_height(BlockPos at) const { return world.eighth_stops_movement(at) ? 1 : 0; }
};

BodySize doubled(BodySize size) { return {2 * size.width, 2 * size.height}; }

// The height of the highest solid surface in `cells`, of those no higher than `ceiling`.
std::optional<double> highest_top(const auto& world, BlockBox cells, double ceiling) {
  for (int y = cells.max.y; y >= cells.min.y; --y) {
    double tallest = 0;
    for (int z = cells.min.z; z <= cells.max.z; ++z) {
      for (int x = cells.min.x; x <= cells.max.x; ++x) {
        const double height = world.solid_height({x, y, z});
        if (height == 1 && y + 1 <= ceiling) return y + 1;
        if (y + height <= ceiling) tallest = std::max(tallest, height);
      }
    }
    if (tallest > 0) return y + tallest;
  }
  return std::nullopt;
}

bool solid_above(const auto& world, BlockBox cells, double feet_y) {
  const auto top = highest_top(world, cells, cells.max.y + 1);
  return top && *top > feet_y + skin;
}

// The first block face or bound that the box's leading side meets on its way to `goal`.
std::optional<double> face_ahead(const auto& world, const BodyBox& box, int axis, double goal,
                                 int step) {
  const int first = floor_to_int(step > 0 ? box.high[axis] - skin : box.low[axis] + skin) + step;
  for (int cell = first;; cell += step) {
    const double face = step > 0 ? cell : cell + 1;
    if ((goal - face) * step <= 0) return std::nullopt;
    BlockBox layer = box.cells();
    layer.min[axis] = layer.max[axis] = cell;
    const bool outside =
        step > 0 ? cell > world.bounds().max[axis] : cell < world.bounds().min[axis];
    if (outside || solid_above(world, layer, box.low.y)) return face;
  }
}

std::optional<double> floor_below(const auto& world, const BodyBox& box, double goal) {
  const int bottom = world.bounds().min.y;
  BlockBox below = box.cells();
  below.max.y = below.min.y;
  below.min.y = std::max(floor_to_int(goal - skin), bottom);
  const double floor = highest_top(world, below, box.low.y + skin).value_or(bottom);
  if (floor < goal) return std::nullopt;
  return floor;
}

// With the axis a constant, the box stays in registers.
template <Axis Along>
[[gnu::flatten]] bool sweep_along(const auto& world, BodySize size, Vec3& feet, double distance) {
  const BodyBox box(size, feet);
  constexpr int index = static_cast<int>(Along);
  std::optional<double> stop;
  double lead = 0;  // From the feet to the side that goes first.
  if (Along == Axis::y && distance < 0) {
    stop = floor_below(world, box, feet.y + distance);
  } else {
    const int step = distance > 0 ? 1 : -1;
    lead = Along == Axis::y ? size.height : step * size.width / 2;
    stop = face_ahead(world, box, index, feet[index] + lead + distance, step);
  }
  feet[index] = stop ? *stop - lead : feet[index] + distance;
  return stop.has_value();
}

bool sweep_in(const auto& world, BodySize size, Vec3& feet, Axis axis, double distance) {
  if (axis == Axis::x) return sweep_along<Axis::x>(world, size, feet, distance);
  if (axis == Axis::y) return sweep_along<Axis::y>(world, size, feet, distance);
  return sweep_along<Axis::z>(world, size, feet, distance);
}

bool fits_in(const auto& world, BodySize size, Vec3 feet) {
  const BlockBox cells = BodyBox(size, feet).cells();
  return world.bounds().contains(cells.min) && world.bounds().contains(cells.max) &&
         !solid_above(world, cells, feet.y);
}

}  // namespace

bool sweep(const World& world, BodySize size, Vec3& feet, Axis axis, double distance) {
  if (distance == 0) return false;
  if (!world.has_halves()) return sweep_in(world, size, feet, axis, distance);
  feet *= 2;
  const bool stopped = sweep_in(DoubledWorld{world}, doubled(size), feet, axis, 2 * distance);
  feet /= 2;
  return stopped;
}

bool body_fits(const World& world, BodySize size, Vec3 feet) {
  return world.has_halves() ? fits_in(DoubledWorld{world}, doubled(size), 2.0 * feet)
                            : fits_in(world, size, feet);
}

BlockBox cells_of(BodySize size, Vec3 feet) { return BodyBox(size, feet).cells(); }

}  // namespace tiptoe
