#pragma once

#include <functional>

#include "server/rounds/bots/tasks.hpp"

namespace tiptoe::bots {

/// A move at a walk or at a sprint, or a stay at `move.to` for `move.ticks`.
struct Leg {
  enum class Kind : std::uint8_t { move, wait, interact, dash };

  Kind kind = Kind::move;
  NavGraph::Move move{};
  int goal = nobody;  ///< Of an interaction.
};

/// What to press on tick `tick` of a leg, counted from 0.
Input input_for(const Study& study, const Leg& leg, int tick, Vec3 position);

/// The stay that works a goal from `place`.
Leg interaction_at(const Study& study, int place, int goal);

/// A move from `place` at a sprint, or at a walk where that is all that works.
Leg dash_along(const Study& study, int place, const NavGraph::Move& move);

/// What a way has cost so far, and for how long it has been away from cover.
struct Effort {
  double cost = 0;
  int open_ticks = 0;
};

struct Route {
  std::vector<Leg> legs;
  std::optional<int> unreachable_goal;
};

/// The cheapest way from `start` to each task in turn. `after` prices one more leg.
Route find_route(const Study& study, Aim aim, int start, std::span<const Task> tasks,
                 const std::function<Effort(Effort, const Leg&)>& after);
Route shortest_route(const Study& study, int start, std::span<const Task> tasks);

/// The first objective that a lone player has no way to, guards or no guards.
std::optional<int> first_unreachable(const Study& study, const Errand& errand);

using LegItinerary = Itinerary<std::vector<Leg>>;

}  // namespace tiptoe::bots
