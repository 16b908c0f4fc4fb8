#pragma once

#include <optional>
#include <queue>
#include <unordered_map>

namespace tiptoe {

/// What an A* search over numbered nodes remembers. It grows with the work done, not with the map.
class Frontier {
 public:
  /// `estimate` is of the cost from `node` to the goal. The start comes from itself.
  void offer(int node, int from, double cost, double estimate) {
    const auto [entry, fresh] = visits_.try_emplace(node, Visit{cost, from});
    Visit& visit = entry->second;
    if (!fresh && (visit.done || cost >= visit.cost)) return;
    visit = {cost, from};
    open_.push({cost + estimate, node});
  }

  bool empty() const { return open_.empty(); }
  /// Takes the most promising offer, and gives its node unless a better one was taken before.
  std::optional<int> take() {
    const int node = open_.top().node;
    open_.pop();
    Visit& visit = visits_.at(node);
    if (visit.done) return std::nullopt;
    visit.done = true;
    ++nodes_seen_;
    return node;
  }

  int nodes_seen() const { return nodes_seen_; }
  double cost(int node) const { return visits_.at(node).cost; }
  int from(int node) const { return visits_.at(node).from; }

 private:
  struct Visit {
    double cost = 0;
    int from = 0;
    bool done = false;
  };
  struct Candidate {
    double estimate = 0;
    int node = 0;

    // Reversed for a min-heap. The node breaks ties, so every standard library finds one path.
    bool operator<(const Candidate& other) const {
      return estimate != other.estimate ? estimate > other.estimate : node > other.node;
    }
  };

  int nodes_seen_ = 0;
  std::unordered_map<int, Visit> visits_;
  std::priority_queue<Candidate> open_;
};

}  // namespace tiptoe
