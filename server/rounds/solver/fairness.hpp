#pragma once

#include <string>

#include "server/rounds/solver/solve.hpp"

namespace tiptoe::solver {

/// What a level must show. Each is a percentage, and one that is not set is not asked.
struct Thresholds {
  std::optional<double> min_skilled_wins;
  /// By which the skilled bot's median score is lower than the careful bot's.
  std::optional<double> min_skill_gain;
  std::optional<double> max_lazy_wins;
  /// A lazy strategy's median score, where it wins at all, of the skilled bot's.
  std::optional<double> min_lazy_score;
};

/// A sentence for each miss.
std::vector<std::string> missed_thresholds(const Report& report, const Thresholds& thresholds);

}  // namespace tiptoe::solver
