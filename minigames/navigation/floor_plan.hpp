#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "world/collision.hpp"

namespace tiptoe {

/// Where a body of one size can walk on one level floor: over solid ground, and into no block.
class FloorPlan {
 public:
  /// A point of the lattice that paths run over, one block apart, counted from the bounds' corner.
  using Node = glm::ivec2;
  static constexpr std::array sides{Node{1, 0}, Node{0, 1}, Node{-1, 0}, Node{0, -1}};

  FloorPlan(const World& world, BodySize size, double floor_y);

  double floor_y() const { return floor_y_; }
  /// Heights are ignored, here and below.
  bool fits(Vec3 feet) const;
  /// Whether the body can go straight from one place to the other.
  bool way_is_free(Vec3 from, Vec3 to) const;

  /// How many there are each way. The body fits on none outside them.
  Node nodes() const { return columns_; }
  Vec3 position_of(Node node) const;
  Node node_under(Vec3 feet) const {
    return Node{floor_to_int(feet.x), floor_to_int(feet.z)} - corner_;
  }
  bool fits(Node node) const { return fits(position_of(node)); }
  /// The nearest node that the body can walk straight to, or for a body that does not fit where it
  /// is, the nearest that it would fit on.
  std::optional<Node> node_near(Vec3 feet) const;

 private:
  bool area_is_free(double min_x, double max_x, double min_z, double max_z) const;
  int& blocked_before(int x, int z) { return blocked_counts_[z * (columns_.x + 1) + x]; }
  int blocked_before(int x, int z) const { return blocked_counts_[z * (columns_.x + 1) + x]; }

  double half_width_;
  double floor_y_;
  double node_offset_;
  glm::ivec2 corner_;
  glm::ivec2 columns_;
  std::vector<int> blocked_counts_;  // A summed-area table, so any rectangle is four look-ups.
};

}  // namespace tiptoe
