#pragma once

#include <functional>
#include <map>

#include "server/rounds/bots/study.hpp"

namespace tiptoe::bots {

/// A move at a walk or at a sprint, or a stay at `move.to` for `move.ticks`.
struct Leg {
  enum class Kind : std::uint8_t { move, wait, interact, dash };

  Kind kind = Kind::move;
  MoveGraph::Move move{};
  int objective = nobody;  ///< Of an interaction.
};

/// What to press on tick `tick` of a leg, counted from 0.
Input input_for(const Study& study, const Leg& leg, int tick, Vec3 position);

/// The stay that takes an objective from `place`.
Leg interaction_at(const Study& study, int place, int objective);

/// A move from `place` at a sprint, or at a walk where that is all that works.
Leg dash_along(const Study& study, int place, const MoveGraph::Move& move);

/// What a way has cost so far, and for how long it has been away from cover.
struct Effort {
  double cost = 0;
  int open_ticks = 0;
};

struct Route {
  std::vector<Leg> legs;
  std::optional<int> unreachable_objective;
};

/// The indexes of the objectives that one player is to take, in order.
using Errand = std::vector<int>;

/// What a party must do: in the map's order, or where any will do, in the shortest.
Errand whole_errand(const Study& study, int players = 1);

/// Which objectives are done.
struct Progress {
  int count = 0;
  std::span<const ObjectiveState> states{};  ///< Empty where they come in order.

  bool is_done(int objective) const {
    return states.empty() ? objective < count : states[objective].status == ObjectiveStatus::done;
  }
  Errand rest_of(Errand errand) const {
    std::erase_if(errand, [&](int objective) { return is_done(objective); });
    return errand;
  }
};

/// The cheapest way from the spawn to each objective in turn. `after` prices one more leg.
Route find_route(const Study& study, Aim aim, const Errand& errand,
                 const std::function<Effort(Effort, const Leg&)>& after);
Route shortest_route(const Study& study, const Errand& errand);

/// The ways from the spawn through what is left of an errand, each planned when first needed.
class Itinerary {
 public:
  using Planner = std::function<std::vector<Leg>(const Errand&)>;

  Itinerary(Errand errand, Planner plan) : errand_(std::move(errand)), plan_(std::move(plan)) {}

  std::span<const Leg> from_spawn(Progress progress);

 private:
  Errand errand_;
  Planner plan_;
  std::map<Errand, std::vector<Leg>> planned_;
};

}  // namespace tiptoe::bots
