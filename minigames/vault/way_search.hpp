#pragma once

#include "minigames/navigation/path_search.hpp"
#include "minigames/vault/settings.hpp"

namespace tiptoe::vault {

/// What a guard's search of a floor plan came to.
struct Way {
  Vec3 from{};
  Vec3 goal{};
  double reach = 0;
  int ticks = 0;  ///< How long it took.
  bool reaches_goal = false;
  std::vector<Vec3> corners{};
};

/// A search at a guard's pace, and no further than his patience.
class WaySearch {
 public:
  /// Where `known` is of this very search, it takes as many ticks as that did, and does no work.
  WaySearch(const FloorPlan& plan, const WatchmanSettings& settings, Vec3 from, Vec3 goal,
            double reach, const std::optional<Way>& known = std::nullopt);

  /// Does a tick's work, and says whether there is more to do.
  bool tick();
  /// Once there is none.
  const Way& way() const { return way_; }

 private:
  const WatchmanSettings& settings_;
  Way way_;
  std::optional<PathSearch> search_;  // Empty where the way is known.
  int ticks_ = 0;
};

}  // namespace tiptoe::vault
