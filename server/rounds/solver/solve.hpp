#pragma once

#include <functional>
#include <map>
#include <optional>

#include "server/rounds/solver/bot_round.hpp"
#include "server/rounds/solver/strategy.hpp"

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

using OnRound = std::function<void(Strategy, const BotRound&)>;

/// The bots of every strategy, once they have studied a game. The game must outlive it.
class Solver {
 public:
  explicit Solver(const config::Game& game);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Adds a whole round of each strategy to a report. Where guards patrol there is no chance in the
  /// game, so the seed also sets how long after the start the bots join.
  void play(std::uint64_t seed, Report& report, const OnRound& on_round = {}) const;

 private:
  const config::Game& game_;
  bots::Study study_;
  std::optional<int> unreachable_objective_;
  bool patrols_;
  std::map<Strategy, Team> teams_;
};

/// Plays seeds 1 to `seeds`. `progress` is given the share done.
Report solve(const config::Game& game, int seeds, const std::function<void(double)>& progress = {});

}  // namespace tiptoe::solver
