#pragma once

#include "minigames/vault/legs.hpp"
#include "minigames/vault/way_search.hpp"

namespace tiptoe::vault {

/// Moves a guard straight at a point by at most `stride`, facing it, and says whether he is there.
bool stride_to(GuardState& body, Vec3 point, double stride);

/// For a guard who keeps to one level floor of a map with no doors.
class LevelLegs final : public Legs {
 public:
  LevelLegs(const World& world, const FloorPlan& plan, const WatchmanSettings& settings,
            const std::optional<Way>& known_way)
      : world_(world), plan_(plan), settings_(settings), known_way_(known_way) {}

  Progress walk(GuardState& body, Vec3 goal, double reach, double stride) override;

 private:
  Progress step_out_of_blocks(GuardState& body, double stride) const;
  void search(Vec3 from, Vec3 goal, double reach);
  void follow_path(GuardState& body, double stride);

  const World& world_;
  const FloorPlan& plan_;
  const WatchmanSettings& settings_;
  const std::optional<Way>& known_way_;
  std::optional<WaySearch> search_;
  std::optional<Vec3> searched_goal_;
  bool goal_is_reachable_ = false;
  std::vector<Vec3> corners_;  // The next one last.
};

}  // namespace tiptoe::vault
