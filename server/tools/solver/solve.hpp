#pragma once

#include <functional>
#include <optional>

#include "server/rounds/scenario/script.hpp"

namespace tiptoe::solver {

/// How late a bot learns what the guards and its meter did.
inline constexpr double reaction_seconds = 0.3;

/// One round for each seed. A round ends at the first catch, so a win is a round with none.
struct Tally {
  int catches = 0;
  int timeouts = 0;
  std::vector<double> win_seconds;  ///< In rising order, from when the bot joined.

  int wins() const { return static_cast<int>(win_seconds.size()); }
};

struct Report {
  int seeds = 0;
  Tally careful;
  Tally careless;
  /// The first objective that no moves lead to, guards or no guards. Then no round is played.
  std::optional<int> unreachable_objective;
  bool map_too_large = false;            ///< So only the part round the spawn was searched.
  std::optional<scenario::Script> best;  ///< The careful bot's fastest win.
};

/// Plays seeds 1 to `seeds`. Where guards patrol there is no chance in the game, so the seed also
/// sets how long after the start the bot joins. `progress` is given the share done.
Report solve(const config::Game& game, int seeds, const std::function<void(double)>& progress = {});

}  // namespace tiptoe::solver
