#include "server/rounds/scenario/walker.hpp"

#include "minigames/navigation/frontier.hpp"
#include "minigames/navigation/movers.hpp"

namespace tiptoe::scenario {
namespace {

constexpr double arrival_blocks = 1e-6;
constexpr double longest_fall_seconds = 5;

bool is_over(Vec3 feet, Vec3 place) { return flat_distance(feet, place) <= arrival_blocks; }

double stride_of(const Walker::Situation& now) { return now.pace.per_tick(now.player.walk_speed); }

Input move_toward(Vec3 feet, Vec3 place, double stride) {
  if (is_over(feet, place)) return {};
  const Vec3 move = (place - feet) / std::max(stride, flat_distance(feet, place));
  return {.move_x = move.x, .move_z = move.z};
}

/// The height at which a straight walk arrives, if nothing holds it up and it ends on the ground.
std::optional<double> straight_arrival(const Walker::Situation& now, Vec3 from, Vec3 place) {
  const double stride = stride_of(now);
  Body body = body_at(now.world, now.player, from);
  for (int falling_ticks = 0; !body.on_ground || !is_over(body.position, place);) {
    const double expected = std::max(0.0, flat_distance(body.position, place) - stride);
    move_body(now.world, now.player, move_toward(body.position, place, stride),
              now.pace.per_tick(1), body);
    falling_ticks = body.on_ground ? 0 : falling_ticks + 1;
    if (flat_distance(body.position, place) > expected + stride / 50 ||
        falling_ticks > now.pace.ticks_in(longest_fall_seconds) || now.map.puts_back(body.position))
      return std::nullopt;
  }
  return body.position.y;
}

/// The places on the shortest way to where the goal is a step away, from there back to the start.
std::vector<int> places_back_from(const Walker::Situation& now, const NavGraph& graph, Vec3 goal) {
  Frontier frontier;
  for (frontier.offer(NavGraph::spawn, NavGraph::spawn, 0, 0); !frontier.empty();) {
    const std::optional<int> place = frontier.take();
    if (!place) continue;
    const Vec3 feet = graph.position(*place);
    if (flat_distance(feet, goal) <= graph.pitch() && straight_arrival(now, feet, goal)) {
      std::vector<int> places{*place};
      while (places.back() != NavGraph::spawn) places.push_back(frontier.from(places.back()));
      return places;
    }
    for (const NavGraph::Move& move : graph.moves(*place)) {
      const Vec3 next = graph.position(move.to);
      frontier.offer(move.to, *place, frontier.cost(*place) + distance_between(feet, next),
                     flat_distance(next, goal));
    }
  }
  return {};
}

}  // namespace

bool Walker::has_arrived(Vec3 feet) const { return corners_.empty() && is_over(feet, goal_); }

void Walker::plan(const Situation& now) {
  corners_.clear();
  planned_teleports_ = now.teleports;
  blocks_changed_ = false;
  ticks_since_plan_ = 0;
  if (straight_arrival(now, now.body.position, goal_)) return;

  const Map as_it_stands{.world = now.world, .put_back_below = now.map.put_back_below};
  const NavGraph graph(as_it_stands, untimed(player_mover(now.player, now.pace)),
                       {now.body.position});
  const std::vector<int> places = places_back_from(now, graph, goal_);
  const auto goes_straight = [&](std::size_t from, std::size_t to) {
    const Vec3 end = graph.position(places[to]);
    const auto height = straight_arrival(now, graph.position(places[from]), end);
    return height && std::abs(*height - end.y) < 0.01;
  };
  for (std::size_t to = 0, from = 1; from < places.size(); to = from++) {
    const bool needs_jump = !goes_straight(from, to);
    while (!needs_jump && from + 1 < places.size() && goes_straight(from + 1, to)) ++from;
    corners_.push_back({graph.position(places[to]), needs_jump});
  }
}

Input Walker::step(const Situation& now, Input presses) {
  if (stride_of(now) <= arrival_blocks) return presses;
  const Vec3 feet = now.body.position;
  blocks_changed_ |= now.blocks_changed;
  // A search is dear, so one who is stuck makes at most one a second.
  const bool may_be_freed =
      ++ticks_since_plan_ >= now.pace.tick_rate && blocks_changed_ && last_feet_ == feet;
  if (planned_teleports_ != now.teleports || may_be_freed) plan(now);
  last_feet_ = feet;

  while (!corners_.empty() && is_over(feet, corners_.back().position) &&
         (now.body.on_ground || presses.jump))
    corners_.pop_back();
  const Corner next = corners_.empty() ? Corner{goal_} : corners_.back();
  const Input move = move_toward(feet, next.position, stride_of(now));
  presses.move_x = move.move_x;
  presses.move_z = move.move_z;
  presses.jump |= next.needs_jump && now.body.on_ground && feet.y < next.position.y;
  return presses;
}

}  // namespace tiptoe::scenario
