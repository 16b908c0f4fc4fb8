#include "server/tools/heatmap/standing_places.hpp"

#include "minigames/navigation/movers.hpp"

namespace tiptoe::heatmap {

StandingPlaces find_standing_places(const Map& map, const PlayerSettings& player,
                                    std::optional<double> floor_y) {
  NavGraph::Mover mover = untimed(player_mover(player, Pace{}));
  mover.pitch = 1;
  mover.max_places = std::size_t{World::max_width} * World::max_width;
  const NavGraph graph(map, mover, {map.spawn});

  const double wanted_y = floor_y.value_or(map.world.bounds().min.y);
  StandingPlaces places(map.world.bounds());
  for (int place = NavGraph::spawn + 1; place < graph.size(); ++place) {
    const Vec3 feet = graph.position(place);
    if (!is_on_floor(feet, floor_y, player)) continue;
    std::optional<Vec3>& shown = places.at(floor_to_int(feet.x), floor_to_int(feet.z));
    if (!shown || std::abs(feet.y - wanted_y) < std::abs(shown->y - wanted_y)) shown = feet;
  }
  return places;
}

}  // namespace tiptoe::heatmap
