#include "server/rounds/bots/route.hpp"

#include <limits>
#include <queue>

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

}  // namespace

Input input_for(const Study& study, const Leg& leg, int tick, Vec3 position) {
  if (leg.kind == Leg::Kind::move) return study.graph.input_for(leg.move, tick, position);
  return {.crouch = leg.kind == Leg::Kind::wait, .interact = leg.kind == Leg::Kind::interact};
}

Leg interaction_at(const Study& study, int place) {
  return {Leg::Kind::interact,
          {.to = place, .ticks = study.pace.at_least_one_tick(study.objective.hold_seconds)}};
}

Route find_route(const Study& study, Aim aim,
                 const std::function<Effort(Effort, const Leg&)>& after) {
  Route route;
  Effort effort;
  int place = MoveGraph::spawn;
  for (std::size_t objective = 0; objective < study.map.objectives.size(); ++objective) {
    const auto reached = extend_route(study, aim, after, place, objective, effort, route.legs);
    if (!reached) {
      route.unreachable_objective = static_cast<int>(objective);
      break;
    }
    place = *reached;
    route.legs.push_back(interaction_at(study, place));
    effort = after(effort, route.legs.back());
  }
  return route;
}

}  // namespace tiptoe::bots
