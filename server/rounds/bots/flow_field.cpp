#include "server/rounds/bots/flow_field.hpp"

#include <queue>

namespace tiptoe::bots {

// Dijkstra's search, backward from the goals.
FlowField::FlowField(const NavGraph& graph, const std::function<double(int)>& cost_at,
                     const std::function<double(const NavGraph::Move&)>& price)
    : next_moves_(graph.size()), costs_(graph.size()) {
  std::vector<std::vector<std::pair<int, const NavGraph::Move*>>> ways_in(graph.size());
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (int place = 0; place < graph.size(); ++place) {
    for (const NavGraph::Move& move : graph.moves(place))
      ways_in[move.to].emplace_back(place, &move);
    costs_[place] = cost_at(place);
    if (costs_[place] != no_way) open.emplace(costs_[place], place);
  }
  while (!open.empty()) {
    const auto [cost, place] = open.top();
    open.pop();
    if (cost > costs_[place]) continue;
    for (const auto& [from, move] : ways_in[place]) {
      const double by_this_move = cost + price(*move);
      if (by_this_move >= costs_[from]) continue;
      next_moves_[from] = move;
      open.emplace(costs_[from] = by_this_move, from);
    }
  }
}

}  // namespace tiptoe::bots
