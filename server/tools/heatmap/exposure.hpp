#pragma once

#include <functional>

#include "minigames/minigame.hpp"
#include "server/tools/heatmap/standing_places.hpp"

namespace tiptoe::heatmap {

struct Exposure {
  StandingPlaces places;
  ColumnGrid<double> shares;  ///< Of the time that some guard sees the place, from 0 to 1.
  bool crouching = false;
  std::optional<double> floor_y{};

  /// Of the standing place in a point's column, if it has one.
  std::optional<double> share_at(Vec3 point) const;
};

/// With the doors open and the lights on. `report` is told the share of the work that is done.
Exposure measure_exposure(const Rules& rules, bool crouching,
                          const std::function<void(double)>& report,
                          std::optional<double> floor_y = std::nullopt);

}  // namespace tiptoe::heatmap
