#pragma once

#include <string>

#include "server/rounds/seat_bots/lazy_plays.hpp"

namespace tiptoe::solver {

/// Those who began in one role or, in a game without roles, one seat.
struct Side {
  std::string name;
  int wins = 0;
  double mean_score = 0;  ///< Of one of its players, in one round.
};

/// Rounds of seat bots against each other, one for each seed.
struct Contest {
  int seeds = 0;
  int players = 0;
  std::vector<Side> sides{};
  std::vector<Side> lazy_sides{};  ///< Each from rounds of its own, on the same seeds.
  int without_winner = 0;
  std::vector<double> seconds{};  ///< How long each round took. They rise.
  std::string fault{};            ///< Of a script, which cut the contest short.
};

/// Plays one round to its end with a bot in every seat, each on its role's view.
std::unique_ptr<Minigame> play_with_seat_bots(const Rules& rules, const bots::SeatBotMaker& make,
                                              const RoundSetup& setup);

/// Plays seeds 1 to `seeds`, and passes the lead round the seats. `progress` is given the share
/// done.
Contest hold_contest(const Rules& rules, const bots::SeatBotMaker& make, int players, int seeds,
                     const std::function<void(double)>& progress = {});

/// How a role fares when it plays lazily.
Side try_lazy_play(const Rules& rules, const bots::LazyPlay& play, int players, int seeds);

/// A sentence for each side that won more than `percent` of `seeds` rounds.
std::vector<std::string> sides_over(std::span<const Side> sides, int seeds, double percent);

}  // namespace tiptoe::solver
