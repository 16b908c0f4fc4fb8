#pragma once

#include "minigames/minigame.hpp"
#include "minigames/navigation/graph_search.hpp"
#include "minigames/vault/legs.hpp"
#include "minigames/vault/settings.hpp"

namespace tiptoe::vault {

/// For a guard who takes stairs and ledges, and goes through doors while they are open.
class ClimbingLegs final : public Legs {
 public:
  ClimbingLegs(const Minigame& round, const Map& map, const NavGraph& graph,
               const WatchmanSettings& settings, SearchTurns& turns)
      : round_(round), map_(map), graph_(graph), settings_(settings), turns_(turns) {}

  Progress walk(GuardState& body, Vec3 goal, double reach, double stride) override;

 private:
  void plan(Vec3 feet, Vec3 goal);
  void go_on_searching(Vec3 feet);
  void cut_corners(Vec3 feet);
  bool stride_toward(GuardState& body, Vec3 point, double stride) const;

  const Minigame& round_;
  const Map& map_;
  const NavGraph& graph_;
  const WatchmanSettings& settings_;
  SearchTurns& turns_;
  DoorSet open_ = 0;
  std::optional<Vec3> planned_goal_;
  std::optional<GraphSearch> search_;
  std::vector<Vec3> corners_;  // The next one last.
  bool leads_to_goal_ = false;
  bool was_stopped_ = false;  // On the way to this goal, so he now cuts no corner.
};

}  // namespace tiptoe::vault
