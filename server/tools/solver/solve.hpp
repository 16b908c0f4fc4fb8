#pragma once

#include <functional>
#include <optional>

#include "server/rounds/scenario/script.hpp"
#include "server/tools/solver/strategy.hpp"

namespace tiptoe::solver {

struct Report {
  int seeds = 0;
  std::array<Tally, strategies.size()> tallies{};
  /// The first objective that no moves lead to, guards or no guards. Then no round is played.
  std::optional<int> unreachable_objective;
  bool map_too_large = false;            ///< So only the part round the spawn was searched.
  std::optional<scenario::Script> best;  ///< The careful bot's fastest win with no catch.

  Tally& operator[](Strategy strategy) { return tallies[static_cast<std::size_t>(strategy)]; }
  const Tally& operator[](Strategy strategy) const {
    return tallies[static_cast<std::size_t>(strategy)];
  }
};

/// Plays seeds 1 to `seeds` to their ends with each strategy. Where guards patrol there is no
/// chance in the game, so the seed also sets how long after the start the bots join. `progress` is
/// given the share done.
Report solve(const config::Game& game, int seeds, const std::function<void(double)>& progress = {});

}  // namespace tiptoe::solver
