#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace tiptoe::solver {

enum class Strategy : std::uint8_t { skilled, careful, walker, sprinter, parkers };
inline constexpr auto strategy_names =
    std::to_array<std::string_view>({"skilled", "careful", "walker", "sprinter", "parkers"});

constexpr std::string_view name_of(Strategy strategy) {
  return strategy_names[static_cast<std::size_t>(strategy)];
}

inline constexpr std::array strategies{Strategy::skilled, Strategy::careful, Strategy::walker,
                                       Strategy::sprinter, Strategy::parkers};
/// Those that ignore the guards.
inline constexpr std::array lazy_strategies{Strategy::walker, Strategy::sprinter,
                                            Strategy::parkers};

/// One strategy's rounds, one for each seed. Times count from when the bots joined, and rise.
struct Tally {
  int caught = 0;                        ///< Rounds with a catch, won or not.
  int timeouts = 0;                      ///< Rounds that were lost with none.
  std::vector<double> score_seconds;     ///< Of the wins.
  std::vector<double> uncaught_seconds;  ///< Of the wins with no catch.

  int wins() const { return static_cast<int>(score_seconds.size()); }
  int uncaught() const { return static_cast<int>(uncaught_seconds.size()); }
};

/// `times` is not empty.
inline double median_of(const std::vector<double>& times) { return times[times.size() / 2]; }

}  // namespace tiptoe::solver
