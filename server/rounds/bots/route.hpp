#pragma once

#include <functional>

#include "server/rounds/bots/study.hpp"

namespace tiptoe::bots {

/// A move, or a stay at `move.to` for `move.ticks`.
struct Leg {
  enum class Kind : std::uint8_t { move, wait, interact };

  Kind kind = Kind::move;
  MoveGraph::Move move{};
};

/// What to press on tick `tick` of a leg, counted from 0.
Input input_for(const Study& study, const Leg& leg, int tick, Vec3 position);

/// The stay that takes an objective from `place`.
Leg interaction_at(const Study& study, int place);

/// What a way has cost so far, and for how long it has been away from cover.
struct Effort {
  double cost = 0;
  int open_ticks = 0;
};

struct Route {
  std::vector<Leg> legs;
  std::optional<int> unreachable_objective;
};

/// The cheapest way from the spawn to each objective in turn. `after` prices one more leg.
Route find_route(const Study& study, Aim aim,
                 const std::function<Effort(Effort, const Leg&)>& after);

}  // namespace tiptoe::bots
