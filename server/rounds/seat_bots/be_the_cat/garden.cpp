#include "server/rounds/seat_bots/be_the_cat/garden.hpp"

namespace tiptoe::bots {
namespace {

// Of the way to a rope, for each block: what it costs more in the open, or with a creak.
constexpr double price_of_open_ground = 1.5;
constexpr double price_of_a_creak = 1;
constexpr double price_of_close_range = 20;

// An untimed graph is quick to build. Its moves are given their length here, in tenths of a block.
NavGraph::Mover measured_mover(const PlayerSettings& player) {
  NavGraph::Mover mover = untimed(player_mover(player, Pace{}));
  mover.attempt = [attempt = mover.attempt](const World& world, Vec3 from, Vec3 target) {
    std::optional<NavGraph::Trial> trial = attempt(world, from, target);
    if (!trial) return trial;
    trial->move.ticks = std::max(1, floor_to_int(10 * flat_distance(from, target)));
    trial->move.creaks = world.type_at(block_under({target.x, trial->end_y, target.z})).creaks;
    return trial;
  };
  return mover;
}

double blocks_of(const NavGraph::Move& move) {
  return move.is_open(0) ? move.ticks / 10.0 : FlowField::no_way;
}

Shelters survey(const Rules& rules, const NavGraph& graph) {
  Shelters shelters;
  for (int place = 0; place < graph.size(); ++place) {
    shelters.push_back(shelter_at(rules.map(), rules.stage(), rules.map().world,
                                  rules.stage().sight, graph.position(place)));
  }
  return shelters;
}

// It ends at the place in reach that is nearest to cover.
FlowField way_to_rope(const Garden& garden, const World& world, Vec3 rope) {
  ObjectiveSettings with_room = garden.settings.objective;
  with_room.reach *= 0.95;
  const auto cost_at = [&](int place) {
    if (!within_reach(world, with_room, garden.graph.position(place),
                      garden.settings.player.chest_height, rope)) {
      return FlowField::no_way;
    }
    constexpr double far_blocks = 20;
    return 4 * std::min(garden.to_cover.cost(place), far_blocks);
  };
  const auto price = [&](const NavGraph::Move& move) {
    return blocks_of(move) * (1 + (garden.hides(move.to) ? 0 : price_of_open_ground) +
                              (move.creaks ? price_of_a_creak : 0) +
                              (garden.shelters[move.to].too_close ? price_of_close_range : 0));
  };
  return {garden.graph, cost_at, price};
}

}  // namespace

Garden::Garden(const be_the_cat::CatRules& rules)
    : settings(rules.settings()),
      ropes(rules.map().objectives),
      graph(rules.map(), measured_mover(settings.player), {rules.map().spawn}),
      shelters(survey(rules, graph)),
      to_cover(
          graph, [this](int place) { return hides(place) ? 0 : FlowField::no_way; }, blocks_of) {
  for (int place = 0; place < graph.size(); ++place)
    bearings_deg.push_back(yaw_of(graph.position(place) - rules.map().guards[0].position));
  for (const Objective& rope : ropes)
    to_ropes.push_back(way_to_rope(*this, rules.map().world, rope.position));
}

}  // namespace tiptoe::bots
