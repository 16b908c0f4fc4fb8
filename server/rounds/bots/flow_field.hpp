#pragma once

#include <functional>
#include <limits>

#include "minigames/navigation/movers.hpp"

namespace tiptoe::bots {

/// From every place, the cheapest way to one of some goals.
class FlowField {
 public:
  static constexpr double no_way = std::numeric_limits<double>::infinity();

  /// `cost_at` gives what is left to pay at a goal, and `no_way` for any other place.
  FlowField(const NavGraph& graph, const std::function<double(int place)>& cost_at,
            const std::function<double(const NavGraph::Move&)>& price);

  /// Null at a goal, and where no way leads to one.
  const NavGraph::Move* next_move(int place) const { return next_moves_[place]; }
  double cost(int place) const { return costs_[place]; }

 private:
  std::vector<const NavGraph::Move*> next_moves_;
  std::vector<double> costs_;
};

}  // namespace tiptoe::bots
