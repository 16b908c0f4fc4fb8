#include "server/tools/editor/reach.hpp"

#include <fmt/format.h>

#include "minigames/navigation/movers.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::editor {

std::vector<MapProblem> objectives_out_of_reach(const Rules& rules) {
  constexpr std::size_t max_walked_places = 100'000;
  const Map& map = rules.map();
  const Stage& stage = rules.stage();
  if (stage.is_scripted) return {};  // A script has its own ways to get about.
  NavGraph::Mover mover = untimed(player_mover(stage.player, Pace{}));
  mover.max_places = max_walked_places;
  const NavGraph graph(map, mover, {map.spawn});
  if (graph.cut_short()) return {};

  std::vector<MapProblem> found;
  for (std::size_t index = 0; index < map.objectives.size(); ++index) {
    bool is_reached = false;
    for (int place = 0; place < graph.size() && !is_reached; ++place) {
      is_reached = within_reach(map.world, {.reach = stage.objective_reach}, graph.position(place),
                                stage.player.chest_height, map.objectives[index].position);
    }
    if (is_reached) continue;
    found.push_back({fmt::format("objectives[{}]", index),
                     "it cannot be reached from the spawn, without a leap across a gap"});
  }
  return found;
}

}  // namespace tiptoe::editor
