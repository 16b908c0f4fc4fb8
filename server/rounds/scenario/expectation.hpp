#pragma once

#include <limits>
#include <span>

#include "server/rounds/scenario/condition.hpp"

namespace tiptoe::scenario {

/// One entry of a scenario's `expect`: a condition, and when it must hold.
struct Expectation {
  enum class When : std::uint8_t { at_tick, first_on_tick, always, never, sometime, at_end };
  static constexpr int no_last_tick = std::numeric_limits<int>::max();

  When when = When::always;
  /// The ticks that it is about. For `first_on_tick`, those on which the first time may fall.
  int from_tick = 1;
  int to_tick = no_last_tick;
  Condition condition{};
  std::string place{};  ///< Where it is written, to begin a message.
};

/// Watches a round, and keeps each expectation's first failure.
class Judge {
 public:
  /// The expectations must outlive it.
  explicit Judge(std::span<const Expectation> expectations);

  void observe(const RoundState& state);
  /// One line for each expectation that failed, given the round's last state.
  std::vector<std::string> failures(const RoundState& last) const;

 private:
  struct Standing {
    bool settled = false;
    std::string failure{};
    bool overdue = false;  // A first time was missed, and the failure is still to say when it came.
  };

  static Standing standing_after(const Expectation& expectation, const RoundState& state);
  static std::string failure_at_end(const Expectation& expectation, const RoundState& last);

  std::span<const Expectation> expectations_;
  std::vector<Standing> standings_;
  // By index. An exported round has thousands, so a tick looks only at those that concern it.
  std::vector<std::size_t> waiting_;  // The next to begin is last.
  std::vector<std::size_t> active_;
};

}  // namespace tiptoe::scenario
