#include "server/rounds/solver/fairness.hpp"

#include <fmt/format.h>

namespace tiptoe::solver {

std::vector<std::string> missed_thresholds(const Report& report, const Thresholds& thresholds) {
  std::vector<std::string> misses;
  const auto miss = [&](const std::string& what, double percent, double threshold) {
    misses.push_back(fmt::format("{} {:.1f}%, {} the threshold of {}%.", what, percent,
                                 percent < threshold ? "under" : "over", threshold));
  };
  const auto at_least = [&](const std::string& what, double percent, std::optional<double> least) {
    if (least && percent < *least) miss(what, percent, *least);
  };
  const auto win_percent = [&](Strategy each) {
    return 100.0 * report[each].wins() / report.seeds;
  };
  const auto score = [&](Strategy each) { return median_of(report[each].score_seconds); };

  at_least("The skilled bot wins", win_percent(Strategy::skilled), thresholds.min_skilled_wins);
  const bool has_score = report[Strategy::skilled].wins() > 0;
  if (!has_score && (thresholds.min_skill_gain || thresholds.min_lazy_score)) {
    misses.emplace_back("The skilled bot never wins, so it has no score to compare with.");
  }
  if (has_score && report[Strategy::careful].wins() > 0) {
    at_least("The skilled bot's gain on the careful one is",
             100 - 100 * score(Strategy::skilled) / score(Strategy::careful),
             thresholds.min_skill_gain);
  }
  for (const Strategy lazy : lazy_strategies) {
    if (win_percent(lazy) > thresholds.max_lazy_wins.value_or(100)) {
      miss(fmt::format("The {} strategy wins", name_of(lazy)), win_percent(lazy),
           *thresholds.max_lazy_wins);
    }
    if (!has_score || report[lazy].wins() == 0) continue;
    at_least(fmt::format("Of the skilled bot's score, the {} strategy takes", name_of(lazy)),
             100 * score(lazy) / score(Strategy::skilled), thresholds.min_lazy_score);
  }
  return misses;
}

}  // namespace tiptoe::solver
