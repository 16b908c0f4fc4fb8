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
                                Task task, Effort& effort, std::vector<Leg>& legs) {
  std::vector<Arrival> arrivals(study.graph.size());
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  arrivals[start].effort = effort;
  open.emplace(effort.cost, start);
  while (!open.empty()) {
    const auto [cost, place] = open.top();
    open.pop();
    if (cost > arrivals[place].effort.cost) continue;
    if (study.reaches(place, task.goal, aim)) {
      const auto known = std::ssize(legs);
      for (int at = place; at != start; at = arrivals[at].from) legs.push_back(arrivals[at].leg);
      std::reverse(legs.begin() + known, legs.end());
      effort = arrivals[place].effort;
      return place;
    }
    for (const NavGraph::Move& move : study.graph.moves(place)) {
      if (!move.is_open(task.open)) continue;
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
  if (leg.kind == Leg::Kind::move) {
    Input input = steer(position, study.graph.position(leg.move.to),
                        study.pace.per_tick(study.stage.player.walk_speed));
    input.jump = leg.move.jump && tick == 0;
    return input;
  }
  if (leg.kind == Leg::Kind::dash) {
    Input input = steer(position, study.graph.position(leg.move.to),
                        study.pace.per_tick(study.stage.player.sprint_speed));
    input.sprint = true;
    return input;
  }
  return {.crouch = leg.kind == Leg::Kind::wait, .interact = leg.kind == Leg::Kind::interact};
}

Leg interaction_at(const Study& study, int place, int goal) {
  const double seconds = goal < study.goal_of_device(0) ? study.objective.hold_seconds : 0;
  return {Leg::Kind::interact, {.to = place, .ticks = study.pace.at_least_one_tick(seconds)}, goal};
}

Leg dash_along(const Study& study, int place, const NavGraph::Move& move) {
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

Route find_route(const Study& study, Aim aim, int start, std::span<const Task> tasks,
                 const std::function<Effort(Effort, const Leg&)>& after) {
  Route route;
  Effort effort;
  for (const Task task : tasks) {
    const auto reached = extend_route(study, aim, after, start, task, effort, route.legs);
    if (!reached) {
      route.unreachable_goal = task.goal;
      break;
    }
    start = *reached;
    route.legs.push_back(interaction_at(study, start, task.goal));
    effort = after(effort, route.legs.back());
  }
  return route;
}

Route shortest_route(const Study& study, int start, std::span<const Task> tasks) {
  return find_route(study, Aim::exact, start, tasks, [](Effort effort, const Leg& leg) {
    return Effort{effort.cost + leg.move.ticks};
  });
}

std::optional<int> first_unreachable(const Study& study, const Errand& errand) {
  const Tasks tasks = plan_tasks(study, errand, NavGraph::spawn, 0);
  if (study.map.has(DeviceKind::door)) return tasks.unreachable_objective;
  return shortest_route(study, NavGraph::spawn, tasks.list).unreachable_goal;
}

}  // namespace tiptoe::bots
