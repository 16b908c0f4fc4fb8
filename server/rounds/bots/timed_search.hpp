#pragma once

#include <deque>

#include "server/rounds/bots/flow_field.hpp"
#include "server/rounds/bots/route.hpp"

namespace tiptoe::bots {

/// Where a guard is expected to be on a tick, and how he looks.
using Forecast = std::function<const GuardState&(std::size_t guard, int tick)>;

/// A search through places and time together, for a way that the forecast guards do not see.
class TimedSearch {
 public:
  explicit TimedSearch(const Study& study);

  /// The legs from `place`, with the first on `tick`, to the end of the last objective. It gives
  /// none when its bounded work finds no way.
  std::vector<Leg> plan(const Forecast& forecast, int place, int tick, std::size_t objective) const;

 private:
  struct Visit;
  enum class Danger : std::uint8_t { none, seen, touched };

  Danger danger_at(const Forecast& forecast, const Leg& leg, int tick) const;
  std::optional<Visit> after(const Forecast& forecast, const Visit& visit, const Leg& leg) const;

  const Study& study_;
  /// By objective: the ticks to the end of the round, with no guards about.
  std::deque<FlowField> ticks_to_win_;
};

}  // namespace tiptoe::bots
