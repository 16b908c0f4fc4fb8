#include "server/rounds/seat_bots/walker.hpp"

#include <algorithm>

#include "minigames/navigation/movers.hpp"

namespace tiptoe::bots {
namespace {

constexpr int places_searched_in_a_tick = 48;
// Bounds a bot's memory on a vast map.
constexpr std::size_t most_places = 50'000;
constexpr double passing_blocks = 0.35;
constexpr double jumping_height = 0.55;

}  // namespace

std::shared_ptr<const NavGraph> walkable_places(const Map& map, const PlayerSettings& player) {
  NavGraph::Mover mover = untimed(player_mover(player, Pace{}));
  mover.max_places = most_places;
  return std::make_shared<NavGraph>(map, mover, std::vector{map.spawn});
}

Walker::Walker(std::shared_ptr<const NavGraph> graph)
    : graph_(std::move(graph)), visits_(graph_->size()) {}

void Walker::head_for(Vec3 feet, Vec3 goal) {
  if (!frontier_.empty()) return;
  const std::optional<int> start = graph_->lattice_place_near(feet);
  const std::optional<int> end = graph_->lattice_place_near(goal);
  if (!start || !end) return;
  for (const int place : visited_) visits_[place] = {};
  visited_.clear();
  goal_ = *end;
  visit(*start, {0, *start});
}

void Walker::visit(int place, Visit how) {
  if (visits_[place].from == nobody) visited_.push_back(place);
  visits_[place] = how;
  const double left = distance_between(graph_->position(place), graph_->position(goal_));
  // Trusting the straight line a little too much finds a good way in far fewer steps.
  frontier_.emplace_back(how.blocks + static_cast<float>(1.3 * left), place);
  std::ranges::push_heap(frontier_, std::greater{});
}

void Walker::search_on(Vec3 feet) {
  for (int left = places_searched_in_a_tick; left > 0 && !frontier_.empty(); --left) {
    std::ranges::pop_heap(frontier_, std::greater{});
    const int place = frontier_.back().second;
    frontier_.pop_back();
    if (place == goal_) return take_way(feet);
    for (const NavGraph::Move& move : graph_->moves(place)) {
      if (visits_[move.to].from != nobody || move.doors != 0) continue;
      const double length = distance_between(graph_->position(place), graph_->position(move.to));
      visit(move.to, {visits_[place].blocks + static_cast<float>(length), place});
    }
  }
}

void Walker::take_way(Vec3 feet) {
  frontier_.clear();
  way_ = {goal_};
  while (visits_[way_.back()].from != way_.back()) way_.push_back(visits_[way_.back()].from);
  // It has walked on during the search, and need not go back to where that began.
  const auto nearest = std::ranges::min_element(
      way_, {}, [&](int place) { return distance_between(feet, graph_->position(place)); });
  way_.erase(std::max(nearest, way_.begin() + 1), way_.end());
}

Input Walker::step(const Body& body, double stride) {
  search_on(body.position);
  const auto gap = [&] { return flat_distance(body.position, graph_->position(way_.back())); };
  while (!way_.empty() && gap() < passing_blocks) way_.pop_back();
  if (way_.empty()) return {};
  const Vec3 next = graph_->position(way_.back());
  Input input = steer(body.position, next, stride);
  input.jump = body.on_ground && next.y > body.position.y + jumping_height;
  return input;
}

}  // namespace tiptoe::bots
