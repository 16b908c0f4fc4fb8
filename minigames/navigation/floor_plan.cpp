#include "minigames/navigation/floor_plan.hpp"

#include <algorithm>
#include <map>

namespace tiptoe {
namespace {

bool column_is_walkable(const World& world, double height, Vec3 feet) {
  constexpr double probe_blocks = 0.01;
  const BodySize column{1, height};
  return body_fits(world, column, feet) && sweep(world, column, feet, Axis::y, -probe_blocks);
}

/// Tries each column once for all the chunks that have the same sections round the floor.
class ColumnTester {
 public:
  ColumnTester(const World& world, double height, double floor_y)
      : world_(world), height_(height), floor_y_(floor_y) {
    const auto [first, last] = world.section_bounds();
    for (int z = first.z; z <= last.z; ++z) {
      for (int x = first.x; x <= last.x; ++x) by_chunk_.push_back(&by_kind_[kind_of({x, z})]);
    }
  }

  bool is_walkable(int x, int z) {
    const BlockBox& sections = world_.section_bounds();
    const int chunk = ((z >> 4) - sections.min.z) * sections.size().x + (x >> 4) - sections.min.x;
    std::optional<bool>& known = (*by_chunk_[chunk])[Section::index_of({x, 0, z})];
    if (!known) known = column_is_walkable(world_, height_, {x + 0.5, floor_y_, z + 0.5});
    return *known;
  }

 private:
  using Kind = std::vector<const Section*>;
  using Answers = std::array<std::optional<bool>, std::size_t{Section::edge} * Section::edge>;

  Kind kind_of(ChunkPos chunk) const {
    if (!world_.is_loaded(chunk)) return {};
    Kind sections;
    const int top = floor_to_int(floor_y_ + height_) >> 4;
    for (int y = floor_to_int(floor_y_ - 1) >> 4; y <= top; ++y)
      sections.push_back(world_.section({chunk.x, y, chunk.z}));
    return sections;
  }

  const World& world_;
  double height_;
  double floor_y_;
  std::map<Kind, Answers> by_kind_;
  std::vector<Answers*> by_chunk_;
};

}  // namespace

FloorPlan::FloorPlan(const World& world, BodySize size, double floor_y)
    : half_width_(size.width / 2),
      floor_y_(floor_y),
      node_offset_(size.lattice_offset()),
      corner_(world.bounds().min.x, world.bounds().min.z),
      columns_(world.bounds().size().x, world.bounds().size().z),
      blocked_counts_((columns_.x + 1) * (columns_.y + 1)) {
  ColumnTester tester(world, size.height, floor_y);
  for (int z = 0; z < columns_.y; ++z) {
    for (int x = 0; x < columns_.x; ++x) {
      blocked_before(x + 1, z + 1) = blocked_before(x, z + 1) + blocked_before(x + 1, z) -
                                     blocked_before(x, z) +
                                     (tester.is_walkable(corner_.x + x, corner_.y + z) ? 0 : 1);
    }
  }
}

bool FloorPlan::area_is_free(double min_x, double max_x, double min_z, double max_z) const {
  // Thinner than a body's skin in a sweep, so that rounding on a free way never counts as overlap.
  constexpr double touching = 1e-8;
  const int west = floor_to_int(min_x + touching) - corner_.x;
  const int east = floor_to_int(max_x - touching) - corner_.x + 1;
  const int north = floor_to_int(min_z + touching) - corner_.y;
  const int south = floor_to_int(max_z - touching) - corner_.y + 1;
  if (west < 0 || north < 0 || east > columns_.x || south > columns_.y) return false;
  return blocked_before(east, south) - blocked_before(west, south) - blocked_before(east, north) +
             blocked_before(west, north) ==
         0;
}

bool FloorPlan::fits(Vec3 feet) const {
  return area_is_free(feet.x - half_width_, feet.x + half_width_, feet.z - half_width_,
                      feet.z + half_width_);
}

bool FloorPlan::way_is_free(Vec3 from, Vec3 to) const {
  if (from.z > to.z) std::swap(from, to);
  const auto strip_is_free = [&](double x_a, double x_b, double min_z, double max_z) {
    return area_is_free(std::min(x_a, x_b) - half_width_, std::max(x_a, x_b) + half_width_, min_z,
                        max_z);
  };
  const double min_z = from.z - half_width_;
  const double max_z = to.z + half_width_;
  if (strip_is_free(from.x, to.x, min_z, max_z)) return true;
  if (from.z == to.z) return false;

  // Row by row, over the stretch of the way on which the body overlaps that row.
  const auto x_at = [&](double z) {
    return from.x + (to.x - from.x) * std::clamp((z - from.z) / (to.z - from.z), 0.0, 1.0);
  };
  for (int row = floor_to_int(min_z); row < max_z; ++row) {
    if (!strip_is_free(x_at(row - half_width_), x_at(row + 1 + half_width_),
                       std::max<double>(row, min_z), std::min<double>(row + 1, max_z))) {
      return false;
    }
  }
  return true;
}

Vec3 FloorPlan::position_of(Node node) const {
  return {corner_.x + node.x + node_offset_, floor_y_, corner_.y + node.y + node_offset_};
}

std::optional<FloorPlan::Node> FloorPlan::node_near(Vec3 feet) const {
  const bool stuck = !fits(feet);
  const int radius = stuck ? 2 * floor_to_int(half_width_) + 2 : 1;
  const Node middle = node_under(feet);
  std::optional<Node> nearest;
  for (int z = -radius; z <= radius; ++z) {
    for (int x = -radius; x <= radius; ++x) {
      const Vec3 position = position_of(middle + Node{x, z});
      if (nearest && flat_distance(feet, position) >= flat_distance(feet, position_of(*nearest))) {
        continue;
      }
      if (stuck ? fits(position) : way_is_free(feet, position)) nearest = middle + Node{x, z};
    }
  }
  return nearest;
}

}  // namespace tiptoe
