#include "server/rounds/bots/route.hpp"

#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace tiptoe::bots {
namespace {

struct Arrival {
  Effort effort{std::numeric_limits<double>::infinity()};
  int from = nobody;
  Leg leg{};
};

// Dijkstra's search. It appends the legs and returns the place where they end.
std::optional<int> extend_route(const Study& study, Aim aim,
                                const std::function<Effort(Effort, const Leg&)>& after, int start,
                                std::size_t objective, Effort& effort, std::vector<Leg>& legs) {
  std::vector<Arrival> arrivals(study.graph.size());
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  arrivals[start].effort = effort;
  open.emplace(effort.cost, start);
  while (!open.empty()) {
    const auto [cost, place] = open.top();
    open.pop();
    if (cost > arrivals[place].effort.cost) continue;
    if (study.reaches(place, objective, aim)) {
      const auto known = std::ssize(legs);
      for (int at = place; at != start; at = arrivals[at].from) legs.push_back(arrivals[at].leg);
      std::reverse(legs.begin() + known, legs.end());
      effort = arrivals[place].effort;
      return place;
    }
    for (const MoveGraph::Move& move : study.graph.moves(place)) {
      const Leg leg{Leg::Kind::move, move};
      const Effort next = after(arrivals[place].effort, leg);
      if (next.cost >= arrivals[move.to].effort.cost) continue;
      arrivals[move.to] = {next, place, leg};
      open.emplace(next.cost, move.to);
    }
  }
  return std::nullopt;
}

double straight_length(const Study& study, const Errand& errand) {
  double length = 0;
  Vec3 from = study.map.spawn;
  for (const int objective : errand) {
    const Vec3 to = study.map.objectives[objective].position;
    length += distance_between(std::exchange(from, to), to);
  }
  return length;
}

}  // namespace

Input input_for(const Study& study, const Leg& leg, int tick, Vec3 position) {
  if (leg.kind == Leg::Kind::move) return study.graph.input_for(leg.move, tick, position);
  if (leg.kind == Leg::Kind::dash) {
    Input input = steer(position, study.graph.position(leg.move.to),
                        study.pace.per_tick(study.stage.player.sprint_speed));
    input.sprint = true;
    return input;
  }
  return {.crouch = leg.kind == Leg::Kind::wait, .interact = leg.kind == Leg::Kind::interact};
}

Leg interaction_at(const Study& study, int place, int objective) {
  return {Leg::Kind::interact,
          {.to = place, .ticks = study.pace.at_least_one_tick(study.objective.hold_seconds)},
          objective};
}

Leg dash_along(const Study& study, int place, const MoveGraph::Move& move) {
  const PlayerSettings& player = study.stage.player;
  const Vec3 from = study.graph.position(place);
  const Vec3 to = study.graph.position(move.to);
  Leg leg{Leg::Kind::move, move};
  if (move.jump || from.y != to.y || player.sprint_speed <= player.walk_speed) return leg;
  leg.kind = Leg::Kind::dash;
  leg.move.ticks =
      1 + floor_to_int(flat_distance(from, to) / study.pace.per_tick(player.sprint_speed));
  return leg;
}

Errand whole_errand(const Study& study, int players) {
  constexpr std::size_t most_to_reorder = 8;
  Errand errand(study.objective.count_for(players, study.map.objectives.size()));
  std::iota(errand.begin(), errand.end(), 0);
  if (!study.objective.any_order || errand.size() > most_to_reorder) return errand;
  Errand shortest = errand;
  while (std::ranges::next_permutation(errand).found) {
    if (straight_length(study, errand) < straight_length(study, shortest)) shortest = errand;
  }
  return shortest;
}

Route find_route(const Study& study, Aim aim, const Errand& errand,
                 const std::function<Effort(Effort, const Leg&)>& after) {
  Route route;
  Effort effort;
  int place = MoveGraph::spawn;
  for (const int objective : errand) {
    const auto reached = extend_route(study, aim, after, place, objective, effort, route.legs);
    if (!reached) {
      route.unreachable_objective = objective;
      break;
    }
    place = *reached;
    route.legs.push_back(interaction_at(study, place, objective));
    effort = after(effort, route.legs.back());
  }
  return route;
}

Route shortest_route(const Study& study, const Errand& errand) {
  return find_route(study, Aim::exact, errand, [](Effort effort, const Leg& leg) {
    return Effort{effort.cost + leg.move.ticks};
  });
}

std::span<const Leg> Itinerary::from_spawn(Progress progress) {
  const Errand rest = progress.rest_of(errand_);
  if (!planned_.contains(rest)) planned_[rest] = plan_(rest);
  return planned_[rest];
}

}  // namespace tiptoe::bots
