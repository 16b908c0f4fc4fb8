#pragma once

#include <optional>
#include <vector>

#include "minigames/map.hpp"
#include "minigames/movement.hpp"

namespace tiptoe::heatmap {

/// One value for each column of blocks inside a map's bounds.
template <class Value>
class ColumnGrid {
 public:
  explicit ColumnGrid(const BlockBox& bounds)
      : bounds_(bounds), values_(static_cast<std::size_t>(bounds.size().x) * bounds.size().z) {}

  const BlockBox& bounds() const { return bounds_; }
  bool contains(int x, int z) const { return bounds_.contains({x, bounds_.min.y, z}); }
  Value& at(int x, int z) { return values_[index_of(x, z)]; }
  const Value& at(int x, int z) const { return values_[index_of(x, z)]; }

  /// Calls `visit(x, z, value)` for every column, row by row.
  void for_each(const auto& visit) const {
    for (int z = bounds_.min.z; z <= bounds_.max.z; ++z) {
      for (int x = bounds_.min.x; x <= bounds_.max.x; ++x) visit(x, z, at(x, z));
    }
  }

 private:
  std::size_t index_of(int x, int z) const {
    return static_cast<std::size_t>(z - bounds_.min.z) * bounds_.size().x + (x - bounds_.min.x);
  }

  BlockBox bounds_;
  std::vector<Value> values_;
};

using StandingPlaces = ColumnGrid<std::optional<Vec3>>;

/// Whether a place is within a player's height of a floor. With no floor chosen, every place is.
inline bool is_on_floor(Vec3 place, std::optional<double> floor_y, const PlayerSettings& player) {
  return !floor_y || std::abs(place.y - *floor_y) < player.height;
}

/// In each column, a place that a player can get to from the spawn with the doors open: the nearest
/// on the floor, or with none chosen the lowest.
StandingPlaces find_standing_places(const Map& map, const PlayerSettings& player,
                                    std::optional<double> floor_y = std::nullopt);

}  // namespace tiptoe::heatmap
